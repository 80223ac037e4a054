@taken = global ptr @has_its_address_taken

define internal i8 @is_called_twice(i8 %x) {
  %next = add i8 %x, 1 ; => 2..8, ends 0
  ret i8 %next
}

define internal i8 @has_its_address_taken(i8 %x) {
  %next = add i8 %x, 1 ; => any
  ret i8 %next
}

define i8 @is_exported(i8 %x) {
  %low = and i8 %x, 7 ; => 0..7
  ret i8 %low
}

define linkonce_odr i8 @has_other_copies() {
  ret i8 1
}

define weak i8 @may_be_replaced() {
  ret i8 1
}

define void @calls_them() {
  %first = call i8 @is_called_twice(i8 1) ; => 2..8, ends 0
  %second = call i8 @is_called_twice(i8 7)
  %third = call i8 @has_its_address_taken(i8 1) ; => any
  %fourth = call i8 @is_exported(i8 1) ; => 0..7
  %fifth = call i8 @has_other_copies() ; => any
  %sixth = call i8 @may_be_replaced() ; => any
  ret void
}
