/* Runs one op through its fold function, on temps that have the given masks. */

enum { MOST_ARGS = 6, MOST_INPUTS = 4, MOST_CONSTANTS = 3 };

struct masks {
	uint64_t z_mask, o_mask, s_mask;
};

struct world {
	OptContext ctx;
	TCGTemp *out, *inputs[MOST_INPUTS], *constants[MOST_CONSTANTS];
	int input_count, constant_count;
	TCGOp *op, *inserted;
};

/* QEMU's table holds pointers to names, and a proof reads only tables of integers. */
const TCGOpDef tcg_op_defs[] = {
#define DEF(name, outputs, inputs, ...) { .nb_oargs = outputs, .nb_iargs = inputs },
#include "tcg/tcg-opc.h"
#undef DEF
};

static TCGType type_of(int width) { return width == 32 ? TCG_TYPE_I32 : TCG_TYPE_I64; }

/* Has the optimiser meet a temp. Every temp has the number 0, so that is first marked as unseen. */
static TCGArg introduce(struct world *world, TCGTemp *ts, TCGType type, TCGTempKind kind, int64_t value)
{
	ts->base_type = ts->type = type, ts->kind = kind, ts->val = value;
	world->ctx.temps_used.l[0] = 0;
	init_ts_info(&world->ctx, ts);
	return temp_arg(ts);
}

static size_t number_zero(TCGTemp *ts) { return 0; }
static bool is_supported(TCGOpcode opc, TCGType type, unsigned flags) { return true; }
static void *never_allocate(int size) { __builtin_trap(); }
static void never_remove(IntervalTreeNode *node, IntervalTreeRoot *root) { __builtin_trap(); }

static TCGArg new_constant(OptContext *ctx, uint64_t value)
{
	struct world *world = container_of(ctx, struct world, ctx);
	TCGTemp *ts = world->constants[0];

	/* They move up, since with the count as an index the address would depend on the operands. */
	for (int at = 1; at < MOST_CONSTANTS; at++)
		world->constants[at - 1] = world->constants[at];
	g_assert(world->constant_count++ < MOST_CONSTANTS);
	return introduce(world, ts, ctx->type, TEMP_CONST, ctx->type == TCG_TYPE_I32 ? (int32_t)value : value);
}

static TCGOp *inserted_op(OptContext *ctx, TCGOp *beside, TCGOpcode opc, unsigned count)
{
	return container_of(ctx, struct world, ctx)->inserted;
}

static TCGArg input(struct world *world, int width, struct masks masks)
{
	TCGArg arg = introduce(world, world->inputs[world->input_count++], type_of(width), TEMP_TB, 0);
	TempOptInfo *info = arg_info(arg);

	info->z_mask = masks.z_mask, info->o_mask = masks.o_mask, info->s_mask = masks.s_mask;
	return arg;
}

static TCGOp *new_op(struct world *world, int width, TCGOpcode opc, const TCGArg *args)
{
	TCGOp *op = world->op;

	for (int at = 0; at < MOST_CONSTANTS; at++)
		introduce(world, world->constants[at], type_of(width), TEMP_CONST, 0);
	op->opc = opc;
	op->args[0] = introduce(world, world->out, type_of(width), TEMP_TB, 0);
	for (int at = 1; at < MOST_ARGS; at++)
		op->args[at] = args[at - 1];
	TCGOP_TYPE(op) = world->ctx.type = type_of(width);
	return op;
}

static struct masks masks_of(TempOptInfo *info) { return (struct masks){ info->z_mask, info->o_mask, info->s_mask }; }

/* Each is an object of its own, which keeps a proof from confusing one's fields with another's. */
#define TEMP &(TCGTemp){ .state_ptr = &(TempOptInfo){} }
#define OP &(struct { TCGOp op; TCGArg args[MOST_ARGS]; }){}.op

#define RUN(outcome, width, function, opc, ...) ({ \
	struct world world = { {}, TEMP, { TEMP, TEMP, TEMP, TEMP }, { TEMP, TEMP, TEMP }, .op = OP, .inserted = OP }; \
	g_assert(function(&world.ctx, new_op(&world, width, INDEX_op_##opc, (TCGArg[MOST_ARGS]){ __VA_ARGS__ }))); \
	outcome; \
})

/* Each takes the op's width, its fold function, its opcode, and its arguments after the output. */
#define FOLD(...) RUN(masks_of(ts_info(world.out)), __VA_ARGS__)
#define IS_COPY(...) RUN(ts_are_copies(world.out, world.inputs[0]) ? 1 : -1, __VA_ARGS__)

/* Among those arguments: a new input, and the first input once more. */
#define IN(width, masks) input(&world, width, masks)
#define AGAIN temp_arg(world.inputs[0])
