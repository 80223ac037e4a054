//! The part of LLVM's C API that the reader calls, as methods of handles.
//!
//! Most getters are valid on some kinds of value only, which their callers check first. The calls are made in a child
//! process, which frees nothing before it ends.
#![expect(unsafe_code, reason = "calls LLVM")]

mod arrays;

use std::ffi::{c_char, c_void};
use std::ptr::NonNull;
use std::sync::OnceLock;

use libloading::Library;

macro_rules! handles {
    ($($name:ident)*) => {$(
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        #[repr(transparent)]
        pub struct $name(NonNull<c_void>);
    )*};
}

handles!(Attribute Buffer Bundle Context DataLayout Entries Machine Metadata Module Options Target Type Use Value);

/// A string that LLVM allocated for us.
#[repr(transparent)]
pub struct Message(NonNull<c_char>);

/// An `LLVMBool`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Bool(i32);

static TABLE: OnceLock<Table> = OnceLock::new();

fn table() -> &'static Table {
    TABLE.get().expect("LLVM is loaded before it is called")
}

/// Declares each C function once: as a field of the table, and as a method of its first parameter or a free function.
macro_rules! functions {
    (
        $(impl $handle:ident { $($method:ident = $symbol:ident($($arg:ident: $ty:ty),*) $(-> $result:ty)?;)* })*
        free { $($function:ident = $free_symbol:ident($($free_arg:ident: $free_ty:ty),*) $(-> $free_result:ty)?;)* }
    ) => {
        #[expect(non_snake_case, reason = "LLVM's names")]
        struct Table {
            $($($symbol: unsafe extern "C" fn($handle, $($ty),*) $(-> $result)?,)*)*
            $($free_symbol: unsafe extern "C" fn($($free_ty),*) $(-> $free_result)?,)*
            major: u32,
            library: Library,
        }

        /// Makes this library the one that every call goes to.
        pub fn bind(library: Library, major: u32) -> Result<(), libloading::Error> {
            // SAFETY: the signatures are those of LLVM's headers, and the table keeps the library loaded.
            let table = unsafe {
                Table {
                    $($($symbol: *library.get(stringify!($symbol).as_bytes())?,)*)*
                    $($free_symbol: *library.get(stringify!($free_symbol).as_bytes())?,)*
                    major,
                    library,
                }
            };
            TABLE.get_or_init(|| table);
            Ok(())
        }

        $(impl $handle {$(
            pub fn $method(self, $($arg: $ty),*) $(-> $result)? {
                // SAFETY: see the module's comment.
                unsafe { (table().$symbol)(self, $($arg),*) }
            }
        )*})*

        $(pub fn $function($($free_arg: $free_ty),*) $(-> $free_result)? {
            // SAFETY: see the module's comment.
            unsafe { (table().$free_symbol)($($free_arg),*) }
        })*
    };
}

functions! {
    impl Context {
        parse = LLVMParseIRInContext(input: Buffer, module: &mut Option<Module>, error: &mut Option<Message>) -> Bool;
        void = LLVMVoidTypeInContext() -> Type;
        integer = LLVMIntTypeInContext(width: u32) -> Type;
        metadata_kind = LLVMGetMDKindIDInContext(name: *const u8, length: u32) -> u32;
        value_of = LLVMMetadataAsValue(metadata: Metadata) -> Value;
    }
    impl Module {
        layout_start = LLVMGetDataLayoutStr() -> *const c_char;
        set_data_layout = LLVMSetModuleDataLayout(layout: DataLayout);
        source_file_start = LLVMGetSourceFileName(length: &mut usize) -> *const u8;
        first_named_metadata = LLVMGetFirstNamedMetadata() -> Option<NonNull<c_void>>;
        verify = LLVMVerifyModule(action: u32, error: Option<&mut Option<Message>>) -> Bool;
        strip_debug_info = LLVMStripModuleDebugInfo() -> Bool;
        print = LLVMPrintModuleToString() -> Message;
        data_layout = LLVMGetModuleDataLayout() -> DataLayout;
        flag = LLVMGetModuleFlag(name: *const u8, length: usize) -> Option<Metadata>;
        triple_start = LLVMGetTarget() -> *const c_char;
        first_variable = LLVMGetFirstGlobal() -> Option<Value>;
        first_alias = LLVMGetFirstGlobalAlias() -> Option<Value>;
        first_ifunc = LLVMGetFirstGlobalIFunc() -> Option<Value>;
        first_function = LLVMGetFirstFunction() -> Option<Value>;
        add_function = LLVMAddFunction(name: *const c_char, ty: Type) -> Value;
        function = LLVMGetNamedFunction(name: *const c_char) -> Option<Value>;
        link = LLVMLinkModules2(other: Module) -> Bool;
        set_assembly = LLVMSetModuleInlineAsm2(text: *const c_char, length: usize);
        run_passes = LLVMRunPasses(passes: *const c_char, machine: Option<Machine>, options: Options) -> Option<NonNull<c_void>>;
        bitcode = LLVMWriteBitcodeToMemoryBuffer() -> Buffer;
    }
    impl Buffer {
        start = LLVMGetBufferStart() -> *const u8;
        length = LLVMGetBufferSize() -> usize;
    }
    impl Use {
        next = LLVMGetNextUse() -> Option<Use>;
        user = LLVMGetUser() -> Value;
    }
    impl DataLayout {
        print = LLVMCopyStringRepOfTargetData() -> Message;
        size = LLVMABISizeOfType(ty: Type) -> u64;
        store_size = LLVMStoreSizeOfType(ty: Type) -> u64;
        field_offset = LLVMOffsetOfElement(ty: Type, index: u32) -> u64;
        alignment = LLVMABIAlignmentOfType(ty: Type) -> u32;
        preferred_alignment = LLVMPreferredAlignmentOfGlobal(variable: Value) -> u32;
    }
    impl Type {
        kind = LLVMGetTypeKind() -> u32;
        is_sized = LLVMTypeIsSized() -> Bool;
        width = LLVMGetIntTypeWidth() -> u32;
        address_space = LLVMGetPointerAddressSpace() -> u32;
        element = LLVMGetElementType() -> Type;
        lanes = LLVMGetVectorSize() -> u32;
        length = LLVMGetArrayLength2() -> u64;
        field_count = LLVMCountStructElementTypes() -> u32;
        field = LLVMStructGetTypeAtIndex(index: u32) -> Type;
        scalable_vector = LLVMScalableVectorType(lanes: u32) -> Type;
        returned_by = LLVMFunctionType(parameters: *const Type, count: u32, is_variadic: i32) -> Type;
        result = LLVMGetReturnType() -> Type;
        constant = LLVMConstInt(bits: u64, is_signed: i32) -> Value;
        zero = LLVMConstNull() -> Value;
        poison = LLVMGetPoison() -> Value;
    }
    // A basic block is a value too, at the same address.
    impl Value {
        own_kind = LLVMGetValueKind() -> u32;
        ty = LLVMTypeOf() -> Type;
        name_start = LLVMGetValueName2(length: &mut usize) -> *const u8;
        print = LLVMPrintValueToString() -> Message;
        line = LLVMGetDebugLocLine() -> u32;
        file_start = LLVMGetDebugLocFilename(length: &mut u32) -> *const u8;
        operand_count = LLVMGetNumOperands() -> u32;
        operand = LLVMGetOperand(index: u32) -> Value;
        as_instruction = LLVMIsAInstruction() -> Option<Value>;
        as_assembly = LLVMIsAInlineAsm() -> Option<Value>;
        template_start = LLVMGetInlineAsmAsmString(length: &mut usize) -> *const u8;
        constraints_start = LLVMGetInlineAsmConstraintString(length: &mut usize) -> *const u8;
        dialect = LLVMGetInlineAsmDialect() -> u32;

        first_use = LLVMGetFirstUse() -> Option<Use>;
        replace_uses = LLVMReplaceAllUsesWith(other: Value);
        erase = LLVMInstructionEraseFromParent();
        delete_variable = LLVMDeleteGlobal();
        set_linkage = LLVMSetLinkage(linkage: u32);

        next_variable = LLVMGetNextGlobal() -> Option<Value>;
        next_alias = LLVMGetNextGlobalAlias() -> Option<Value>;
        next_ifunc = LLVMGetNextGlobalIFunc() -> Option<Value>;
        next_function = LLVMGetNextFunction() -> Option<Value>;
        is_declaration = LLVMIsDeclaration() -> Bool;
        linkage = LLVMGetLinkage() -> u32;
        unnamed_address = LLVMGetUnnamedAddress() -> u32;
        value_type = LLVMGlobalGetValueType() -> Type;
        alignment = LLVMGetAlignment() -> u32;
        initializer = LLVMGetInitializer() -> Option<Value>;
        is_read_only = LLVMIsGlobalConstant() -> Bool;
        is_externally_initialized = LLVMIsExternallyInitialized() -> Bool;
        aliasee = LLVMAliasGetAliasee() -> Value;
        global_entries = LLVMGlobalCopyAllMetadata(count: &mut usize) -> Entries;

        verify = LLVMVerifyFunction(action: u32) -> Bool;
        convention = LLVMGetFunctionCallConv() -> u32;
        parameter_count = LLVMCountParams() -> u32;
        parameter = LLVMGetParam(index: u32) -> Value;
        attribute = LLVMGetEnumAttributeAtIndex(place: u32, kind: u32) -> Option<Attribute>;
        string_attribute = LLVMGetStringAttributeAtIndex(place: u32, key: *const u8, length: u32) -> Option<Attribute>;
        attribute_count = LLVMGetAttributeCountAtIndex(place: u32) -> u32;
        copy_attributes = LLVMGetAttributesAtIndex(place: u32, to: *mut Option<Attribute>);
        remove_attribute = LLVMRemoveEnumAttributeAtIndex(place: u32, kind: u32);
        has_prefix = LLVMHasPrefixData() -> Bool;
        has_prologue = LLVMHasPrologueData() -> Bool;
        subprogram = LLVMGetSubprogram() -> Option<Metadata>;
        set_attribute = LLVMAddAttributeAtIndex(place: u32, attribute: Attribute);
        first_block = LLVMGetFirstBasicBlock() -> Option<Value>;
        next_block = LLVMGetNextBasicBlock() -> Option<Value>;
        terminator = LLVMGetBasicBlockTerminator() -> Value;
        first_instruction = LLVMGetFirstInstruction() -> Option<Value>;
        next_instruction = LLVMGetNextInstruction() -> Option<Value>;

        own_opcode = LLVMGetInstructionOpcode() -> u32;
        has_metadata = LLVMHasMetadata() -> Bool;
        metadata = LLVMGetMetadata(kind: u32) -> Option<Value>;
        instruction_entries = LLVMInstructionGetAllMetadataOtherThanDebugLoc(count: &mut usize) -> Entries;
        ordering = LLVMGetOrdering() -> u32;
        has_nsw = LLVMGetNSW() -> Bool;
        has_nuw = LLVMGetNUW() -> Bool;
        is_exact = LLVMGetExact() -> Bool;
        is_disjoint = LLVMGetIsDisjoint() -> Bool;
        has_nneg = LLVMGetNNeg() -> Bool;
        has_samesign = LLVMGetICmpSameSign() -> Bool;
        can_be_fast = LLVMCanValueUseFastMathFlags() -> Bool;
        fast_math_flags = LLVMGetFastMathFlags() -> u32;
        offset_flags = LLVMGEPGetNoWrapFlags() -> u32;
        is_volatile = LLVMGetVolatile() -> Bool;
        predicate = LLVMGetICmpPredicate() -> u32;
        float_predicate = LLVMGetFCmpPredicate() -> u32;
        allocated_type = LLVMGetAllocatedType() -> Type;
        indexed_type = LLVMGetGEPSourceElementType() -> Type;
        index_count = LLVMGetNumIndices() -> u32;
        index_start = LLVMGetIndices() -> *const u32;
        mask_length = LLVMGetNumMaskElements() -> u32;
        mask = LLVMGetMaskValue(lane: u32) -> i32;
        incoming_block = LLVMGetIncomingBlock(index: u32) -> Value;
        successor_count = LLVMGetNumSuccessors() -> u32;
        successor = LLVMGetSuccessor(index: u32) -> Value;
        case = LLVMGetSwitchCaseValue(successor: u32) -> Value;

        callee = LLVMGetCalledValue() -> Value;
        call_convention = LLVMGetInstructionCallConv() -> u32;
        called_type = LLVMGetCalledFunctionType() -> Type;
        argument_count = LLVMGetNumArgOperands() -> u32;
        call_attribute = LLVMGetCallSiteEnumAttribute(place: u32, kind: u32) -> Option<Attribute>;
        call_attribute_count = LLVMGetCallSiteAttributeCount(place: u32) -> u32;
        copy_call_attributes = LLVMGetCallSiteAttributes(place: u32, to: *mut Option<Attribute>);
        tail_kind = LLVMGetTailCallKind() -> u32;
        intrinsic = LLVMGetIntrinsicID() -> u32;
        bundle_count = LLVMGetNumOperandBundles() -> u32;
        bundle = LLVMGetOperandBundleAtIndex(index: u32) -> Bundle;

        constant_opcode = LLVMGetConstOpcode() -> u32;
        bits = LLVMConstIntGetZExtValue() -> u64;
        is_zero = LLVMIsNull() -> Bool;
        element = LLVMGetAggregateElement(index: u32) -> Option<Value>;
        data_start = LLVMGetRawDataValues(length: &mut usize) -> *const u8;
        bitcast = LLVMConstBitCast(ty: Type) -> Value;
        plus = LLVMConstAdd(other: Value) -> Value;
        minus = LLVMConstSub(other: Value) -> Value;

        as_metadata = LLVMValueAsMetadata() -> Metadata;
        string_start = LLVMGetMDString(length: &mut u32) -> *const u8;
        part_count = LLVMGetMDNodeNumOperands() -> u32;
        copy_parts = LLVMGetMDNodeOperands(to: *mut Option<Value>);
    }
    impl Metadata {
        kind = LLVMGetMetadataKind() -> u32;
        tag = LLVMGetDINodeTag() -> u16;
        name_start = LLVMDITypeGetName(length: &mut usize) -> *const u8;
        size = LLVMDITypeGetSizeInBits() -> u64;
        offset = LLVMDITypeGetOffsetInBits() -> u64;
        flags = LLVMDITypeGetFlags() -> u32;
    }
    impl Target {
        machine = LLVMCreateTargetMachine(
            triple: *const c_char, cpu: *const c_char, features: *const c_char, level: u32, relocation: u32, model: u32
        ) -> Option<Machine>;
    }
    impl Machine {
        data_layout = LLVMCreateTargetDataLayout() -> DataLayout;
        emit = LLVMTargetMachineEmitToMemoryBuffer(
            module: Module, kind: u32, error: &mut Option<Message>, output: &mut Option<Buffer>
        ) -> Bool;
    }
    impl Attribute {
        is_string = LLVMIsStringAttribute() -> Bool;
        kind = LLVMGetEnumAttributeKind() -> u32;
        key_start = LLVMGetStringAttributeKind(length: &mut u32) -> *const u8;
        number = LLVMGetEnumAttributeValue() -> u64;
        ty = LLVMGetTypeAttributeValue() -> Type;
        text_start = LLVMGetStringAttributeValue(length: &mut u32) -> *const u8;
    }
    impl Bundle {
        tag_start = LLVMGetOperandBundleTag(length: &mut usize) -> *const u8;
        argument_count = LLVMGetNumOperandBundleArgs() -> u32;
        argument = LLVMGetOperandBundleArgAtIndex(index: u32) -> Value;
        dispose = LLVMDisposeOperandBundle();
    }
    impl Entries {
        kind = LLVMValueMetadataEntriesGetKind(index: u32) -> u32;
        metadata = LLVMValueMetadataEntriesGetMetadata(index: u32) -> Metadata;
        dispose = LLVMDisposeValueMetadataEntries();
    }
    free {
        new_context = LLVMContextCreate() -> Context;
        new_module = LLVMModuleCreateWithNameInContext(name: *const c_char, context: Context) -> Module;
        new_buffer = LLVMCreateMemoryBufferWithMemoryRange(
            start: *const u8, length: usize, name: *const c_char, ends_in_zero: i32
        ) -> Buffer;
        new_pass_options = LLVMCreatePassBuilderOptions() -> Options;
        new_vector = LLVMConstVector(elements: *const Value, count: u32) -> Value;
        attribute_kind = LLVMGetEnumAttributeKindForName(name: *const u8, length: usize) -> u32;
        intrinsic_name_start = LLVMIntrinsicGetName(id: u32, length: &mut usize) -> *const u8;
        find_target = LLVMGetTargetFromTriple(
            triple: *const c_char, target: &mut Option<Target>, error: &mut Option<Message>
        ) -> Bool;
        set_options = LLVMParseCommandLineOptions(count: i32, words: *const *const c_char, overview: *const c_char);
        dispose_message = LLVMDisposeMessage(message: NonNull<c_char>);
    }
}

/// Calls the function of this name, which takes and gives nothing, if LLVM was built with it.
pub fn call_if_present(symbol: &str) {
    // SAFETY: the callers name only functions of that type.
    unsafe { table().library.get::<unsafe extern "C" fn()>(symbol.as_bytes()).map(|function| function()).ok() };
}
