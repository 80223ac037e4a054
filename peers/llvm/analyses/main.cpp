// Prints what LLVM's analyses know of each integer argument and instruction in a module, and their time.
//
// The first line has the CPU seconds of the shared set-up, ValueTracking, LazyValueInfo and ScalarEvolution.
// Then each value has a line, in the module's order: its width, the number of bits that computeKnownBits knows, the
// number that all three know, and up to 128 bits four products as soundbits writes them: ValueTracking's,
// LazyValueInfo's, and ScalarEvolution's unsigned and signed ones. Tabs part the fields.

#include <algorithm>
#include <array>
#include <ctime>
#include <utility>
#include <vector>

#include <llvm/Analysis/AssumptionCache.h>
#include <llvm/Analysis/DomConditionCache.h>
#include <llvm/Analysis/LazyValueInfo.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/ScalarEvolution.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/Support/KnownBits.h>
#include <llvm/Support/SourceMgr.h>

using llvm::ConstantRange;
using llvm::KnownBits;

namespace {

// The quickest pass counts.
constexpr int PASSES = 3;

struct Answer {
    llvm::Value *value;
    // Where the question is asked: at the definition.
    llvm::Instruction *place;
    KnownBits bits;
    unsigned sign_bits = 1;
    bool is_non_zero = false;
    bool is_power_of_two = false;
    ConstantRange lazy{1, true};
    ConstantRange evolved_unsigned{1, true};
    ConstantRange evolved_signed{1, true};
    unsigned trailing_zeros = 0;
};

using Ticks = std::array<std::clock_t, 4>;

std::vector<Answer> questions(llvm::Function &function) {
    std::vector<Answer> answers;
    const auto add = [&](llvm::Value &value, llvm::Instruction &place) {
        if (value.getType()->isIntegerTy()) {
            answers.push_back({&value, &place, KnownBits()});
        }
    };
    for (llvm::Argument &argument : function.args()) {
        add(argument, function.getEntryBlock().front());
    }
    for (llvm::Instruction &instruction : llvm::instructions(function)) {
        add(instruction, instruction);
    }
    return answers;
}

void track(Answer &answer, const llvm::SimplifyQuery &query) {
    answer.bits = llvm::computeKnownBits(answer.value, query);
    answer.sign_bits = llvm::ComputeNumSignBits(answer.value, query.DL, query.AC, query.CxtI, query.DT);
    answer.is_non_zero = llvm::isKnownNonZero(answer.value, query);
    answer.is_power_of_two = llvm::isKnownToBeAPowerOfTwo(answer.value, false, query);
}

void ask(llvm::Function &function, llvm::TargetLibraryInfo &library, std::vector<Answer> &answers, Ticks &ticks) {
    std::clock_t last = std::clock();
    const auto charge = [&](std::clock_t &account) {
        const std::clock_t now = std::clock();
        account += now - std::exchange(last, now);
    };

    const llvm::DataLayout &layout = function.getDataLayout();
    llvm::DominatorTree dominators(function);
    llvm::AssumptionCache assumptions(function);
    llvm::DomConditionCache conditions;
    for (llvm::BasicBlock &block : function) {
        auto *branch = llvm::dyn_cast<llvm::BranchInst>(block.getTerminator());
        if (branch != nullptr && branch->isConditional()) {
            conditions.registerBranch(branch);
        }
    }
    charge(ticks[0]);

    for (Answer &answer : answers) {
        track(answer, {layout, &library, &dominators, &assumptions, answer.place, true, true, &conditions});
    }
    charge(ticks[1]);

    llvm::LazyValueInfo lazy(&assumptions, &layout);
    for (Answer &answer : answers) {
        answer.lazy = lazy.getConstantRange(answer.value, answer.place, false);
    }
    charge(ticks[2]);

    llvm::LoopInfo loops(dominators);
    llvm::ScalarEvolution evolution(function, library, assumptions, dominators, loops);
    for (Answer &answer : answers) {
        const llvm::SCEV *expression = evolution.getSCEV(answer.value);
        answer.evolved_unsigned = evolution.getUnsignedRange(expression);
        answer.evolved_signed = evolution.getSignedRange(expression);
        answer.trailing_zeros = evolution.getMinTrailingZeros(expression);
    }
    charge(ticks[3]);
}

// A value that cannot exist has no known bits.
unsigned count(const KnownBits &bits) { return bits.hasConflict() ? 0 : (bits.Zero | bits.One).popcount(); }

void print_bits(const KnownBits &bits) {
    llvm::outs() << "bits=";
    bits.print(llvm::outs());
    llvm::outs() << ',';
}

void print_tracked(const Answer &answer) {
    if (answer.bits.hasConflict()) {
        llvm::outs() << "empty";
    } else {
        print_bits(answer.bits);
        llvm::outs() << "sign-bits=" << answer.sign_bits << (answer.is_non_zero ? ",nonzero" : "")
                     << (answer.is_power_of_two ? ",power-of-two" : "");
    }
    llvm::outs() << ":i" << answer.bits.getBitWidth();
}

void print_range(const ConstantRange &range, const KnownBits &bits) {
    if (range.isEmptySet()) {
        llvm::outs() << "empty";
    } else {
        print_bits(bits);
        llvm::outs() << "range=";
        range.getLower().print(llvm::outs(), false);
        llvm::outs() << "..";
        (range.getUpper() - 1).print(llvm::outs(), false);
    }
    llvm::outs() << ":i" << range.getBitWidth();
}

void print(const Answer &answer) {
    const unsigned width = answer.bits.getBitWidth();
    KnownBits low(width);
    low.Zero.setLowBits(answer.trailing_zeros);
    const std::array<std::pair<ConstantRange, KnownBits>, 3> ranges = {
        {{answer.lazy, KnownBits(width)}, {answer.evolved_unsigned, low}, {answer.evolved_signed, low}}};

    KnownBits all = answer.bits.unionWith(low);
    for (const auto &[range, bits] : ranges) {
        all = all.unionWith(range.toKnownBits());
    }
    llvm::outs() << width << '\t' << count(answer.bits) << '\t' << count(all);
    if (width <= 128) {
        llvm::outs() << '\t';
        print_tracked(answer);
        for (const auto &[range, bits] : ranges) {
            llvm::outs() << '\t';
            print_range(range, bits);
        }
    }
    llvm::outs() << '\n';
}

} // namespace

int main(int argc, char **argv) {
    if (argc != 2) {
        llvm::errs() << "usage: llvm-analyses MODULE\n";
        return 2;
    }
    llvm::LLVMContext context;
    llvm::SMDiagnostic error;
    const std::unique_ptr<llvm::Module> module = llvm::parseIRFile(argv[1], error, context);
    if (!module) {
        error.print(argv[0], llvm::errs());
        return 2;
    }
    const llvm::TargetLibraryInfoImpl target(module->getTargetTriple());
    llvm::TargetLibraryInfo library(target);

    std::vector<std::pair<llvm::Function *, std::vector<Answer>>> functions;
    for (llvm::Function &function : *module) {
        if (!function.isDeclaration()) {
            functions.emplace_back(&function, questions(function));
        }
    }
    std::array<Ticks, PASSES> passes{};
    for (Ticks &ticks : passes) {
        for (auto &[function, answers] : functions) {
            ask(*function, library, answers, ticks);
        }
    }

    for (size_t part = 0; part < passes[0].size(); ++part) {
        const auto is_quicker = [&](const Ticks &a, const Ticks &b) { return a[part] < b[part]; };
        const std::clock_t ticks = (*std::min_element(passes.begin(), passes.end(), is_quicker))[part];
        llvm::outs() << (part == 0 ? "" : "\t") << static_cast<double>(ticks) / CLOCKS_PER_SEC;
    }
    llvm::outs() << '\n';
    for (const auto &[function, answers] : functions) {
        std::for_each(answers.begin(), answers.end(), print);
    }
}
