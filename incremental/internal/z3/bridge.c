#include <stdlib.h>

#include "bridge.h"

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/resource.h>

// glibc reserves 64 MB of addresses for each thread, which under `ulimit -v` leaves Go no heap.
__attribute__((constructor)) static void share_one_arena(void) {
	struct rlimit limit;
	if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) mallopt(M_ARENA_MAX, 1);
}
#endif

// keep takes a reference, without which a term lives only until Z3 next returns one.
// A failure passes through untouched, as any call would clear its code.
static Z3_ast keep(bridge *b, Z3_ast term) {
	if (term) Z3_inc_ref(b->z3, term);
	return term;
}

static Z3_sort keep_sort(bridge *b, Z3_sort sort) {
	if (sort) keep(b, Z3_sort_to_ast(b->z3, sort));
	return sort;
}

static int failed(bridge *b) { return Z3_get_error_code(b->z3) != Z3_OK; }

bridge *bridge_open(void) {
	Z3_config config = Z3_mk_config();
	if (!config) return NULL;
	Z3_context c = Z3_mk_context_rc(config);
	Z3_del_config(config);
	if (!c) return NULL;
	Z3_set_error_handler(c, NULL); // The default handler ends the process.
	bridge *b = calloc(1, sizeof *b);
	if (!b) {
		Z3_del_context(c);
		return NULL;
	}
	b->z3 = c;
	b->boolean = keep_sort(b, Z3_mk_bool_sort(c));
	b->integer = keep_sort(b, Z3_mk_int_sort(c));
	b->binary64 = keep_sort(b, Z3_mk_fpa_sort_double(c));
	b->nearest = keep(b, Z3_mk_fpa_rne(c));
	b->down = keep(b, Z3_mk_fpa_rtn(c));
	b->up = keep(b, Z3_mk_fpa_rtp(c));
	b->inward = keep(b, Z3_mk_fpa_rtz(c));
	return b;
}

void bridge_close(bridge *b) {
	Z3_context c = b->z3;
	Z3_ast pinned[] = {
		Z3_sort_to_ast(c, b->boolean), Z3_sort_to_ast(c, b->integer), Z3_sort_to_ast(c, b->binary64),
		b->nearest, b->down, b->up, b->inward,
	};
	bridge_release(b, sizeof pinned / sizeof *pinned, pinned);
	Z3_del_context(c);
	free(b);
}

void bridge_release(bridge *b, unsigned n, Z3_ast *terms) {
	for (unsigned i = 0; i < n; i++) Z3_dec_ref(b->z3, terms[i]);
}

// sort_of may return a sort that lives only until Z3 next returns a term.
static Z3_sort sort_of(bridge *b, int sort) {
	switch (sort) {
	case SORT_BOOL: return b->boolean;
	case SORT_INT: return b->integer;
	default: return Z3_mk_bv_sort(b->z3, sort);
	}
}

static Z3_ast apply(bridge *b, bridge_op op, unsigned n, Z3_ast *a) {
	Z3_context c = b->z3;
	switch (op) {
	case OP_NOT: return Z3_mk_not(c, a[0]);
	case OP_AND: return n ? Z3_mk_and(c, n, a) : Z3_mk_true(c);
	case OP_OR: return n ? Z3_mk_or(c, n, a) : Z3_mk_false(c);
	case OP_ITE: return Z3_mk_ite(c, a[0], a[1], a[2]);
	case OP_EQ: return Z3_mk_eq(c, a[0], a[1]);
	case OP_ADD: return Z3_mk_add(c, n, a);
	case OP_SUB: return Z3_mk_sub(c, n, a);
	case OP_MUL: return Z3_mk_mul(c, n, a);
	case OP_LE: return Z3_mk_le(c, a[0], a[1]);
	case OP_LT: return Z3_mk_lt(c, a[0], a[1]);
	case OP_BV_ADD: return Z3_mk_bvadd(c, a[0], a[1]);
	case OP_BV_SUB: return Z3_mk_bvsub(c, a[0], a[1]);
	case OP_BV_MUL: return Z3_mk_bvmul(c, a[0], a[1]);
	case OP_BV_NEG: return Z3_mk_bvneg(c, a[0]);
	case OP_BV_QUOTIENT: return Z3_mk_bvsdiv(c, a[0], a[1]);
	case OP_BV_MOD: return Z3_mk_bvsmod(c, a[0], a[1]);
	case OP_BV_LE: return Z3_mk_bvsle(c, a[0], a[1]);
	case OP_BV_LT: return Z3_mk_bvslt(c, a[0], a[1]);
	case OP_BV_AND: return Z3_mk_bvand(c, a[0], a[1]);
	case OP_BV_OR: return Z3_mk_bvor(c, a[0], a[1]);
	case OP_BV_XOR: return Z3_mk_bvxor(c, a[0], a[1]);
	case OP_BV_SHL: return Z3_mk_bvshl(c, a[0], a[1]);
	case OP_BV_SHR: return Z3_mk_bvashr(c, a[0], a[1]);
	case OP_FP_ADD: return Z3_mk_fpa_add(c, b->nearest, a[0], a[1]);
	case OP_FP_SUB: return Z3_mk_fpa_sub(c, b->nearest, a[0], a[1]);
	case OP_FP_MUL: return Z3_mk_fpa_mul(c, b->nearest, a[0], a[1]);
	case OP_FP_DIV: return Z3_mk_fpa_div(c, b->nearest, a[0], a[1]);
	case OP_FP_SQRT: return Z3_mk_fpa_sqrt(c, b->nearest, a[0]);
	case OP_FP_NEG: return Z3_mk_fpa_neg(c, a[0]);
	case OP_FP_ABS: return Z3_mk_fpa_abs(c, a[0]);
	case OP_FP_FLOOR: return Z3_mk_fpa_round_to_integral(c, b->down, a[0]);
	case OP_FP_CEIL: return Z3_mk_fpa_round_to_integral(c, b->up, a[0]);
	case OP_FP_TRUNC: return Z3_mk_fpa_round_to_integral(c, b->inward, a[0]);
	case OP_FP_ROUND: return Z3_mk_fpa_round_to_integral(c, b->nearest, a[0]);
	case OP_FP_EQ: return Z3_mk_fpa_eq(c, a[0], a[1]);
	case OP_FP_LE: return Z3_mk_fpa_leq(c, a[0], a[1]);
	case OP_FP_LT: return Z3_mk_fpa_lt(c, a[0], a[1]);
	case OP_FP_IS_NAN: return Z3_mk_fpa_is_nan(c, a[0]);
	case OP_FP_IS_INF: return Z3_mk_fpa_is_infinite(c, a[0]);
	case OP_FP_IS_NEGATIVE: return Z3_mk_fpa_is_negative(c, a[0]);
	case OP_FP_FROM_BITS: return Z3_mk_fpa_to_fp_bv(c, a[0], b->binary64);
	case OP_FP_FROM_SIGNED: return Z3_mk_fpa_to_fp_signed(c, b->nearest, a[0], b->binary64);
	default: return NULL;
	}
}

Z3_ast bridge_apply(bridge *b, bridge_op op, unsigned n, Z3_ast *args) {
	return keep(b, apply(b, op, n, args));
}

static Z3_ast indexed(bridge *b, bridge_op op, unsigned i, unsigned j, Z3_ast a) {
	Z3_context c = b->z3;
	switch (op) {
	case OP_EXTRACT: return Z3_mk_extract(c, i, j, a);
	case OP_SIGN_EXTEND: return Z3_mk_sign_ext(c, i, a);
	case OP_ZERO_EXTEND: return Z3_mk_zero_ext(c, i, a);
	case OP_FP_TO_SIGNED: return Z3_mk_fpa_to_sbv(c, b->inward, a, i);
	default: return NULL;
	}
}

Z3_ast bridge_indexed(bridge *b, bridge_op op, unsigned i, unsigned j, Z3_ast arg) {
	return keep(b, indexed(b, op, i, j, arg));
}

Z3_ast bridge_small(bridge *b, int64_t value, int sort) {
	return keep(b, Z3_mk_int64(b->z3, value, sort_of(b, sort)));
}

Z3_ast bridge_large(bridge *b, const char *decimal, int sort) {
	return keep(b, Z3_mk_numeral(b->z3, decimal, sort_of(b, sort)));
}

Z3_ast bridge_call(bridge *b, int name, int sort, unsigned n, Z3_ast *args) {
	Z3_context c = b->z3;
	Z3_sort few[8]; // The stack is small, and n has no bound.
	Z3_sort *domain = n <= sizeof few / sizeof *few ? few : malloc(n * sizeof *domain);
	if (!domain) return NULL;
	for (unsigned i = 0; i < n; i++) domain[i] = Z3_get_sort(c, args[i]);
	Z3_symbol symbol = Z3_mk_int_symbol(c, name);
	Z3_func_decl function = Z3_mk_func_decl(c, symbol, n, domain, sort_of(b, sort));
	if (domain != few) free(domain);
	if (!function) return NULL;
	Z3_ast held = keep(b, Z3_func_decl_to_ast(c, function));
	Z3_ast call = keep(b, Z3_mk_app(c, function, n, args));
	Z3_dec_ref(c, held);
	return call;
}

static Z3_solver tactic_solver(Z3_context c, const char *name) {
	Z3_tactic tactic = Z3_mk_tactic(c, name);
	if (!tactic) return NULL;
	Z3_tactic_inc_ref(c, tactic);
	Z3_solver s = Z3_mk_solver_from_tactic(c, tactic);
	if (s) Z3_solver_inc_ref(c, s);
	Z3_tactic_dec_ref(c, tactic);
	return s;
}

Z3_solver bridge_solver(bridge *b, int kind, unsigned effort) {
	Z3_context c = b->z3;
	Z3_solver s;
	if (kind == SOLVER_BITS || kind == SOLVER_FLOATS) {
		s = tactic_solver(c, kind == SOLVER_BITS ? "qfbv" : "qffp");
	} else {
		s = kind == SOLVER_GENERAL ? Z3_mk_solver(c) : Z3_mk_simple_solver(c);
		if (s) Z3_solver_inc_ref(c, s);
	}
	if (!s) return NULL;
	Z3_params params = Z3_mk_params(c);
	if (!params) {
		Z3_solver_dec_ref(c, s);
		return NULL;
	}
	Z3_params_inc_ref(c, params);
	// Left on, every check would replace the Go runtime's handler of SIGINT.
	Z3_params_set_bool(c, params, Z3_mk_string_symbol(c, "ctrl_c"), false);
	if (effort) Z3_params_set_uint(c, params, Z3_mk_string_symbol(c, "rlimit"), effort);
	if (kind == SOLVER_LINEAR) {
		// The older simplex, branching far more often than it cuts: ten times faster on remainders.
		Z3_params_set_uint(c, params, Z3_mk_string_symbol(c, "arith.solver"), 2);
		Z3_params_set_uint(c, params, Z3_mk_string_symbol(c, "arith.branch_cut_ratio"), 32);
		// A path is nearly a plain conjunction, on which propagating bounds costs more than it prunes.
		Z3_params_set_uint(c, params, Z3_mk_string_symbol(c, "arith.propagation_mode"), 0);
		Z3_params_set_bool(c, params, Z3_mk_string_symbol(c, "arith.propagate_eqs"), false);
	}
	Z3_solver_set_params(c, s, params);
	int refused = failed(b);
	Z3_params_dec_ref(c, params);
	if (!refused) return s;
	Z3_solver_dec_ref(c, s);
	return NULL;
}

// edit pops, then takes each step: NULL pushes a scope, and a term is asserted.
static int edit(bridge *b, Z3_solver s, unsigned pops, unsigned n, Z3_ast *steps) {
	if (pops) {
		Z3_solver_pop(b->z3, s, pops);
		if (failed(b)) return 0;
	}
	for (unsigned i = 0; i < n; i++) {
		if (steps[i]) Z3_solver_assert(b->z3, s, steps[i]);
		else Z3_solver_push(b->z3, s);
		if (failed(b)) return 0;
	}
	return 1;
}

// bridge_check edits the solver by n steps, then checks it under the assumptions that follow them.
int bridge_check(bridge *b, Z3_solver s, unsigned pops, unsigned n, Z3_ast *steps, unsigned assumed) {
	if (!edit(b, s, pops, n, steps)) return CHECK_FAILED;
	Z3_lbool answer = assumed ? Z3_solver_check_assumptions(b->z3, s, assumed, steps + n) : Z3_solver_check(b->z3, s);
	return failed(b) ? CHECK_FAILED : answer;
}

static Z3_ast evaluate(bridge *b, Z3_model m, Z3_ast term) {
	Z3_ast value = NULL;
	return Z3_model_eval(b->z3, m, term, true, &value) ? keep(b, value) : NULL;
}

static char read_value(bridge *b, Z3_ast value, int64_t *out) {
	Z3_lbool truth = Z3_get_bool_value(b->z3, value);
	if (truth != Z3_L_UNDEF) {
		*out = truth == Z3_L_TRUE;
		return VALUE_SMALL;
	}
	if (Z3_get_ast_kind(b->z3, value) != Z3_NUMERAL_AST) return VALUE_FAILED;
	return Z3_get_numeral_int64(b->z3, value, out) ? VALUE_SMALL : VALUE_LARGE;
}

// together evaluates terms as the operands of one unknown function, so that Z3 does what they share
// once. That needs the model left incomplete, so an operand may come back as more than a value.
static Z3_ast together(bridge *b, Z3_model m, unsigned n, Z3_ast *terms) {
	Z3_ast tuple = bridge_call(b, RESERVED_NAME, SORT_BOOL, n, terms), result = NULL;
	if (!tuple) return NULL;
	result = Z3_model_eval(b->z3, m, tuple, false, &result) ? keep(b, result) : NULL;
	Z3_dec_ref(b->z3, tuple);
	return result;
}

// bridge_values stops at the first failure.
void bridge_values(bridge *b, Z3_model m, unsigned n, Z3_ast *terms, int64_t *values, char *kinds) {
	Z3_ast tuple = together(b, m, n, terms);
	if (!tuple) return;
	for (unsigned i = 0; i < n; i++) {
		Z3_ast partial = keep(b, Z3_get_app_arg(b->z3, Z3_to_app(b->z3, tuple), i));
		if (!partial) break;
		kinds[i] = read_value(b, partial, &values[i]);
		Z3_ast value = kinds[i] == VALUE_FAILED ? evaluate(b, m, partial) : NULL;
		if (value) {
			kinds[i] = read_value(b, value, &values[i]);
			Z3_dec_ref(b->z3, value);
		}
		Z3_dec_ref(b->z3, partial);
		if (kinds[i] == VALUE_FAILED) break;
	}
	Z3_dec_ref(b->z3, tuple);
}

// bridge_digits returns a string that lives until Z3 next returns one.
const char *bridge_digits(bridge *b, Z3_model m, Z3_ast term) {
	Z3_ast value = evaluate(b, m, term);
	if (!value) return "";
	const char *digits = Z3_get_numeral_string(b->z3, value);
	Z3_dec_ref(b->z3, value);
	return digits;
}
