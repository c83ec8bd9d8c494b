// Each function here does in one crossing from Go what takes several calls of Z3's API, or one that Go cannot make through a pointer.
// A function that returns a term returns it with one reference taken, or NULL on an error.
#include <stdint.h>
#include <z3.h>

typedef enum {
	OP_NOT, OP_AND, OP_OR, OP_ITE, OP_EQ,
	OP_ADD, OP_SUB, OP_MUL, OP_LE, OP_LT,
	OP_BV_ADD, OP_BV_SUB, OP_BV_MUL, OP_BV_NEG, OP_BV_QUOTIENT, OP_BV_MOD, OP_BV_LE, OP_BV_LT,
	OP_BV_AND, OP_BV_OR, OP_BV_XOR, OP_BV_SHL, OP_BV_SHR,
	OP_FP_ADD, OP_FP_SUB, OP_FP_MUL, OP_FP_DIV, OP_FP_SQRT, OP_FP_NEG, OP_FP_ABS,
	OP_FP_FLOOR, OP_FP_CEIL, OP_FP_TRUNC, OP_FP_ROUND,
	OP_FP_EQ, OP_FP_LE, OP_FP_LT, OP_FP_IS_NAN, OP_FP_IS_INF, OP_FP_IS_NEGATIVE,
	OP_FP_FROM_BITS, OP_FP_FROM_SIGNED,
	OP_EXTRACT, OP_SIGN_EXTEND, OP_ZERO_EXTEND, OP_FP_TO_SIGNED,
} bridge_op;

// A positive sort is the width of a bit-vector.
enum { SORT_BOOL = 0, SORT_INT = -1 };

enum { SOLVER_LINEAR, SOLVER_SIMPLE, SOLVER_GENERAL, SOLVER_BITS, SOLVER_FLOATS };
enum { CHECK_FAILED = 2 }; // Beside the values of Z3_lbool.
enum { RESERVED_NAME = 1 << 29 };
enum { VALUE_FAILED, VALUE_SMALL, VALUE_LARGE };

// Pinned sorts and rounding modes, so that making one never frees another.
typedef struct {
	Z3_context z3;
	Z3_sort boolean, integer, binary64;
	Z3_ast nearest, down, up, inward;
} bridge;

bridge *bridge_open(void);
void bridge_close(bridge *b);
void bridge_release(bridge *b, unsigned n, Z3_ast *terms);

Z3_ast bridge_apply(bridge *b, bridge_op op, unsigned n, Z3_ast *args);
Z3_ast bridge_indexed(bridge *b, bridge_op op, unsigned i, unsigned j, Z3_ast arg);
Z3_ast bridge_small(bridge *b, int64_t value, int sort);
Z3_ast bridge_large(bridge *b, const char *decimal, int sort);
Z3_ast bridge_call(bridge *b, int name, int sort, unsigned n, Z3_ast *args);

Z3_solver bridge_solver(bridge *b, int kind, unsigned effort);
int bridge_check(bridge *b, Z3_solver s, unsigned pops, unsigned n, Z3_ast *steps, unsigned assumed);
void bridge_values(bridge *b, Z3_model m, unsigned n, Z3_ast *terms, int64_t *values, char *kinds);
const char *bridge_digits(bridge *b, Z3_model m, Z3_ast term);
Z3_model bridge_model(bridge *b, Z3_solver s);
void bridge_release_model(bridge *b, Z3_model m);
void bridge_release_solver(bridge *b, Z3_solver s);

const char *bridge_error(bridge *b);
void bridge_interrupt(Z3_context c, Z3_solver s);
void bridge_version(unsigned parts[4]);
uint64_t bridge_memory(void);
