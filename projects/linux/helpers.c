/* Runs one instruction through the verifier, as it would run in a program whose registers 1 and 2 hold scalars. */

#ifdef HAS_STATES_FILE
#include "kernel/bpf/states.c"
#endif
#ifdef HAS_ARCS
#include "kernel/bpf/cnum.c"
#endif

enum { DST = BPF_REG_1, SRC = BPF_REG_2, JUMP_DISTANCE = 1 };

struct path_state {
	struct bpf_verifier_state state;
	struct bpf_func_state frame;
};

struct world {
	struct bpf_verifier_env env;
	/* A program ends in its instructions. */
	struct bpf_prog prog;
	struct bpf_insn room[2];
	struct bpf_insn_aux_data aux[1];
	struct path_state own, other;
	/* Where the other path starts, or -1 if there is none. */
	int other_start;
};

static void enter(struct world *world, struct bpf_insn insn, const struct bpf_reg_state *dst, const struct bpf_reg_state *src)
{
	__builtin_memset(world, 0, sizeof(*world));
	world->env.cur_state = &world->own.state;
	world->env.prog = &world->prog;
	world->prog.insnsi[0] = insn;
	world->env.insn_aux_data = world->aux;
	world->env.allow_ptr_leaks = world->env.bpf_capable = world->env.bypass_spec_v1 = true;
	world->own.state.frame[0] = &world->own.frame;
	world->own.frame.regs[DST] = *dst;
	world->own.frame.regs[SRC] = *src;
	world->other = world->own;
	world->other_start = -1;
}

/* An instruction that the verifier rejects would make every claim true, so that counts as a fault. */
static void expect(bool holds)
{
	if (!holds)
		__builtin_trap();
}

static struct bpf_reg_state scalar_in(const struct path_state *path, int number)
{
	expect(path->frame.regs[number].type == SCALAR_VALUE);
	return path->frame.regs[number];
}

/* Stands for push_stack. */
static struct bpf_verifier_state *second_path(struct bpf_verifier_env *env, int start, int from, bool is_speculative)
{
	struct world *world = container_of(env, struct world, env);

	world->other = world->own;
	world->other.state.frame[0] = &world->other.frame;
	world->other_start = start;
	return &world->other.state;
}

static unsigned long count_ones(__u64 word)
{
	return __builtin_popcountll(word);
}

static int compare_bytes(const void *first, const void *second, size_t count)
{
	const u8 *ours = first, *theirs = second;
	int order = 0;

	while (count--)
		order = ours[count] == theirs[count] ? order : ours[count] - theirs[count];
	return order;
}

/* An instruction on DST and this source, or on DST and an immediate. */
static struct bpf_insn instruction_on(u8 source, u8 code, s16 off, s32 imm)
{
	bool is_jump = BPF_CLASS(code) == BPF_JMP || BPF_CLASS(code) == BPF_JMP32;
	bool has_source = BPF_SRC(code) == BPF_X && (is_jump || BPF_OP(code) != BPF_END);

	return (struct bpf_insn){ .code = code, .dst_reg = DST, .src_reg = has_source ? source : 0, .off = off, .imm = imm };
}

#define instruction(...) instruction_on(SRC, __VA_ARGS__)
#define ALU(width) ((width) == 64 ? BPF_ALU64 : BPF_ALU)
#define JMP(width) ((width) == 64 ? BPF_JMP : BPF_JMP32)

/*
 * The destination after an ALU instruction. The verifier may split off a second path for a destination of zero, which
 * runs the instruction again. With `takes_second`, the result is that path's if there is one.
 */
static struct bpf_reg_state alu_on(bool takes_second, struct bpf_insn insn, struct bpf_reg_state dst, struct bpf_reg_state src)
{
	struct world world;

	enter(&world, insn, &dst, &src);
	expect(check_alu_op(&world.env, &insn) == 0);
	if (takes_second && world.other_start >= 0) {
		expect(world.other_start == 0);
		dst = scalar_in(&world.other, DST);
		src = scalar_in(&world.other, SRC);
		enter(&world, insn, &dst, &src);
		expect(check_alu_op(&world.env, &insn) == 0 && world.other_start < 0);
	}
	return scalar_in(&world.own, DST);
}

static struct bpf_reg_state alu(u8 code, s16 off, s32 imm, struct bpf_reg_state dst, struct bpf_reg_state src)
{
	return alu_on(false, instruction(code, off, imm), dst, src);
}

/*
 * Runs a conditional jump, and gives 1 if it is always taken, 0 if never, and else -1. The registers become what they are
 * on the path that `is_taken` or is not. If the verifier does not follow that path, they stay, and the answer is the claim.
 */
static int jump_on(struct bpf_insn insn, bool is_taken, struct bpf_reg_state *dst, struct bpf_reg_state *src)
{
	struct world world;
	int next = 0;

	enter(&world, insn, dst, src);
	expect(check_cond_jmp_op(&world.env, &insn, &next) == 0);
	*dst = scalar_in(&world.own, DST);
	*src = scalar_in(&world.own, SRC);
	if (world.other_start < 0)
		return next == JUMP_DISTANCE;
	expect(next == 0 && world.other_start == JUMP_DISTANCE + 1);
	if (is_taken) {
		*dst = scalar_in(&world.other, DST);
		*src = scalar_in(&world.other, SRC);
	}
	return -1;
}

static int jump(u8 code, bool is_taken, struct bpf_reg_state *dst, struct bpf_reg_state *src)
{
	return jump_on(instruction(code | BPF_X, JUMP_DISTANCE, 0), is_taken, dst, src);
}

static int jump_on_immediate(u8 code, s32 imm, bool is_taken, struct bpf_reg_state *dst)
{
	struct bpf_reg_state unused = *dst;

	return jump_on(instruction(code | BPF_K, JUMP_DISTANCE, imm), is_taken, dst, &unused);
}

static int jump_on_itself(u8 code, bool is_taken, struct bpf_reg_state *dst)
{
	struct bpf_reg_state unused = *dst;

	return jump_on(instruction_on(DST, code | BPF_X, JUMP_DISTANCE, 0), is_taken, dst, &unused);
}

/* Whether a path that has `now` in a register is pruned, because one that had `before` was found safe. */
static bool is_pruned(struct bpf_reg_state before, struct bpf_reg_state now)
{
	struct world world;

	enter(&world, (struct bpf_insn){0}, &before, &now);
	before.precise = true;
#ifndef HAS_LIVE_STACK
	before.live = REG_LIVE_READ64;
#endif
#ifdef HAS_SIGNED_INSTRUCTIONS
	return regsafe(&world.env, &before, &now, &world.env.idmap_scratch, NOT_EXACT);
#else
	return regsafe(&world.env, &before, &now, world.env.idmap_scratch);
#endif
}
