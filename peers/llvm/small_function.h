// A function of a few instructions, for the analyses that only answer questions about IR.
#ifndef SOUNDBITS_LLVM_SMALL_FUNCTION_H
#define SOUNDBITS_LLVM_SMALL_FUNCTION_H

#include "shim.h"

#include <memory>

#include <llvm/Analysis/AssumptionCache.h>
#include <llvm/Analysis/SimplifyQuery.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/NoFolder.h>

namespace soundbits {

// Folding would answer in the analysis's place.
using Builder = llvm::IRBuilder<llvm::NoFolder>;
using Values = llvm::ArrayRef<llvm::Value *>;

// A context serves one thread, and never frees a constant, so each is dropped after some use.
inline llvm::Module &scratch_module() {
    constexpr unsigned USES = 4096;
    struct Scratch {
        llvm::LLVMContext context;
        llvm::Module module{"scratch", context};
        unsigned uses = 0;
    };
    thread_local std::unique_ptr<Scratch> scratch;
    if (!scratch || ++scratch->uses == USES) {
        scratch = std::make_unique<Scratch>();
    }
    return scratch->module;
}

// A value of which LLVM knows just `known`. Some of its rules look for a literal constant.
inline llvm::Value *value_with(Builder &builder, llvm::Value *argument, const llvm::KnownBits &known) {
    if (known.isConstant()) {
        return builder.getInt(known.One);
    }
    return builder.CreateOr(builder.CreateAnd(argument, builder.getInt(~known.Zero)), builder.getInt(known.One));
}

// Gives `ask` a function body that so far holds a value for each operand.
template <typename Ask> auto in_function(Operands operands, const Ask &ask) {
    llvm::Module &module = scratch_module();
    Builder builder(module.getContext());
    llvm::SmallVector<llvm::Type *, 3> types;
    for (const llvm::KnownBits &operand : operands) {
        types.push_back(builder.getIntNTy(operand.getBitWidth()));
    }
    auto *type = llvm::FunctionType::get(builder.getVoidTy(), types, false);
    auto *function = llvm::Function::Create(type, llvm::Function::ExternalLinkage, "", module);
    builder.SetInsertPoint(llvm::BasicBlock::Create(module.getContext(), "", function));
    builder.SetInsertPoint(builder.CreateRetVoid());
    llvm::SmallVector<llvm::Value *, 3> values;
    for (llvm::Argument &argument : function->args()) {
        argument.addAttr(llvm::Attribute::NoUndef);
        values.push_back(value_with(builder, &argument, operands[argument.getArgNo()]));
    }
    llvm::AssumptionCache assumptions(*function);
    const llvm::SimplifyQuery query(module.getDataLayout(), nullptr, &assumptions, &*builder.GetInsertPoint());
    auto result = ask(builder, values, query);
    function->eraseFromParent();
    return result;
}

} // namespace soundbits

#endif
