//! Writes a program as LLVM's text. Variable `n` is `%vn`, and block `n` is `%bn`.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;

use super::program::{
    Block, Exit, Literal, OBJECT_BYTES, Op, Operand, Program, Promise, Scalar, Type, Variable, signed,
};

impl Display for Type {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self.scalar {
            _ if self.lanes > 1 => write!(out, "<{} x {}>", self.lanes, Self::of(self.scalar)),
            Scalar::Integer(width) => write!(out, "i{width}"),
            Scalar::Checked(width) => write!(out, "{{i{width}, i1}}"),
            Scalar::Float => write!(out, "float"),
            Scalar::Pointer => write!(out, "ptr"),
            Scalar::Void => write!(out, "void"),
        }
    }
}

impl Display for Operand {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Variable(index) => write!(out, "%v{index}"),
            Self::Global(index) => write!(out, "@g{index}"),
            Self::Literal(ty, lanes) if ty.lanes > 1 => {
                let lane = Type::of(ty.scalar);
                write!(out, "<{}>", lanes.iter().map(|&it| format!("{lane} {}", literal(lane, it))).join(", "))
            }
            Self::Literal(ty, lanes) => out.write_str(&literal(*ty, lanes[0])),
        }
    }
}

fn literal(ty: Type, literal: Literal) -> String {
    match (literal, ty.scalar) {
        (Literal::Undef, _) => "undef".into(),
        (Literal::Poison, _) => "poison".into(),
        (Literal::Bits(0), Scalar::Pointer) => "null".into(),
        (Literal::Bits(bits), Scalar::Pointer) => format!("inttoptr (i64 {} to ptr)", bits as i64),
        (Literal::Bits(bits), Scalar::Float) => format!("0x{:016X}", f64::from(f32::from_bits(bits as u32)).to_bits()),
        (Literal::Bits(bits), _) => signed(bits, ty.width()).to_string(),
    }
}

impl Promise {
    fn attributes(&self, ty: Type) -> String {
        let width = ty.width();
        let range = |&(low, end)| format!("range(i{width} {}, {})", signed(low, width), signed(end, width));
        let others = [
            (self.aligned > 0).then(|| format!("align {}", 1 << self.aligned)),
            self.is_non_null.then(|| "nonnull".into()),
            self.is_noundef.then(|| "noundef".into()),
        ];
        self.ranges.iter().map(range).chain(others.into_iter().flatten()).join(" ")
    }

    fn metadata(&self, ty: Type) -> String {
        let width = ty.width();
        let ends = self.ranges.iter().flat_map(|&(low, end)| [low, end]);
        let ends = ends.map(|end| format!("i{width} {}", signed(end, width))).join(", ");
        let range = if ends.is_empty() { ends } else { format!(", !range !{{{ends}}}") };
        range + if self.is_noundef { ", !noundef !{}" } else { "" }
    }
}

impl Program {
    fn typed(&self, operand: &Operand) -> String {
        format!("{} {operand}", self.type_of(operand))
    }

    /// The part of a promise that the function itself states.
    fn stated(&self, op: Op, promise: &Promise) -> Promise {
        let is_elsewhere = self.has_neighbours && matches!(op, Op::Argument | Op::Call { .. });
        Promise { ranges: if is_elsewhere { Vec::new() } else { promise.ranges.clone() }, ..promise.clone() }
    }

    fn instruction(&self, index: usize, block: &Block) -> String {
        let Variable { op, ty, flags, operands, promise, .. } = &self.variables[index];
        let (flags, attributes) = (flags.join(" "), self.stated(*op, promise).attributes(*ty));
        let typed = operands.iter().map(|operand| self.typed(operand)).join(", ");
        let untyped = || format!("{} {}", self.type_of(&operands[0]), operands.iter().join(", "));
        let call = |callee: String| format!("call {flags} {attributes} {ty} @{callee}({typed})");
        match *op {
            Op::Argument => unreachable!("an argument is in no block"),
            Op::Plain(name) => format!("{name} {flags} {}", untyped()),
            Op::Compare(predicate) => format!("icmp {flags} {predicate} {}", untyped()),
            Op::FloatCompare(predicate) => format!("fcmp {flags} {predicate} {}", untyped()),
            Op::Float(name) if name.starts_with('.') => call(format!("llvm{name}")),
            Op::Float(name) if name.starts_with("fpto") => format!("{name} {typed} to {ty}"),
            Op::Float(name) => format!("{name} {flags} {}", untyped()),
            Op::Cast(name) => format!("{name} {flags} {typed} to {ty}"),
            Op::Intrinsic(name) => call(format!("llvm.{name}")),
            Op::Reduce(name) => call(format!("llvm.vector.reduce.{name}")),
            Op::Select => format!("select {flags} {typed}"),
            Op::Freeze => format!("freeze {typed}"),
            Op::Phi => {
                let mut edges = operands.iter().zip(&block.predecessors).map(|(it, from)| format!("[{it}, %b{from}]"));
                format!("phi {flags} {ty} {}", edges.join(", "))
            }
            Op::Call { .. } => call(format!("f{index}")),
            Op::Assume => call("llvm.assume".into()),
            Op::AssumeAligned(bits) => {
                format!("call void @llvm.assume(i1 true) [\"align\"({typed}, i64 {})]", 1 << bits)
            }
            Op::Alloca(bits) => format!("alloca [{OBJECT_BYTES} x i8], align {}", 1 << bits),
            Op::Offset { stride } => format!("getelementptr {flags} [{stride} x i8], {typed}"),
            Op::Load { aligned } => format!("load {ty}, {typed}, align {}{}", 1 << aligned, promise.metadata(*ty)),
            Op::Field(field) => format!("extractvalue {typed}, {field}"),
            Op::Extract => format!("extractelement {typed}"),
            Op::Insert => format!("insertelement {typed}"),
            Op::Shuffle => format!("shufflevector {typed}"),
        }
    }

    fn exit(&self, Block { exit, successors, .. }: &Block) -> String {
        let labels = successors.iter().map(|to| format!("label %b{to}")).collect_vec();
        match exit {
            Exit::Jump => format!("br {}", labels[0]),
            Exit::Branch(condition) => format!("br i1 {condition}, {}", labels.join(", ")),
            Exit::Switch(value, cases) => {
                let case = |(&case, to)| format!("{}, {to}", self.typed(&Operand::constant(self.type_of(value), case)));
                let cases = cases.iter().zip(&labels[1..]).map(case).join(" ");
                format!("switch {}, {} [{cases}]", self.typed(value), labels[0])
            }
            Exit::Return(value) => format!("ret {}", self.typed(value)),
            Exit::Unreachable => "unreachable".into(),
        }
    }
}

impl Display for Program {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        for (index, global) in self.globals.iter().enumerate() {
            let (kind, content) = global.content.map_or(("external global", String::new()), |bytes| {
                ("constant", format!("[{}]", bytes.iter().map(|&byte| format!("i8 {}", byte as i8)).join(", ")))
            });
            writeln!(out, "@g{index} = {kind} [{OBJECT_BYTES} x i8] {content}, align {}", 1 << global.aligned)?;
        }
        for (index, Variable { op, ty, promise, .. }) in self.variables.iter().enumerate() {
            let &Op::Call { always_returns } = op else { continue };
            let ending = if always_returns { " willreturn nounwind" } else { "" };
            if self.has_neighbours && !promise.ranges.is_empty() {
                let range = Promise { ranges: promise.ranges.clone(), ..Promise::default() }.attributes(*ty);
                writeln!(out, "declare {ty} @f{index}.inner()\ndefine {ty} @f{index}(){ending} {{")?;
                writeln!(out, "  %r = call {range} {ty} @f{index}.inner()\n  ret {ty} %r\n}}")?;
            } else {
                writeln!(out, "declare {ty} @f{index}(){ending}")?;
            }
        }
        let arguments = |promise: &dyn Fn(&Variable) -> Promise| {
            let argument =
                |(index, it): (usize, &Variable)| format!("{} {} %v{index}", it.ty, promise(it).attributes(it.ty));
            self.variables[self.arguments()].iter().enumerate().map(argument).join(", ")
        };
        if self.has_neighbours {
            writeln!(out, "define void @f.caller({}) {{", arguments(&|it| it.promise.clone()))?;
            writeln!(out, "  call {} @f({})\n  ret void\n}}", self.result, arguments(&|_| Promise::default()))?;
        }
        let (linkage, own) =
            (if self.has_neighbours { "internal " } else { "" }, arguments(&|it| self.stated(it.op, &it.promise)));
        writeln!(
            out,
            "define {linkage}{} @f({own}) \"denormal-fp-math\"=\"{}\" {{",
            self.result,
            self.denormals.join(",")
        )?;
        for (number, block) in self.blocks.iter().enumerate() {
            writeln!(out, "b{number}:")?;
            for &index in &block.variables {
                let name = if self.variables[index].ty == Type::VOID { String::new() } else { format!("%v{index} = ") };
                writeln!(out, "  {name}{}", self.instruction(index, block).split_whitespace().join(" "))?;
            }
            writeln!(out, "  {}", self.exit(block))?;
        }
        writeln!(out, "}}")
    }
}
