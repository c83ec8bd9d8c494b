#include <stdlib.h>

#include "bridge.h"
#include "library.h"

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
	if (term) z3.inc_ref(b->z3, term);
	return term;
}

static Z3_sort keep_sort(bridge *b, Z3_sort sort) {
	if (sort) keep(b, z3.sort_to_ast(b->z3, sort));
	return sort;
}

static int failed(bridge *b) { return z3.get_error_code(b->z3) != Z3_OK; }

bridge *bridge_open(void) {
	Z3_config config = z3.mk_config();
	if (!config) return NULL;
	Z3_context c = z3.mk_context_rc(config);
	z3.del_config(config);
	if (!c) return NULL;
	z3.set_error_handler(c, NULL); // The default handler ends the process.
	bridge *b = calloc(1, sizeof *b);
	if (!b) {
		z3.del_context(c);
		return NULL;
	}
	b->z3 = c;
	b->boolean = keep_sort(b, z3.mk_bool_sort(c));
	b->integer = keep_sort(b, z3.mk_int_sort(c));
	b->binary64 = keep_sort(b, z3.mk_fpa_sort_double(c));
	b->nearest = keep(b, z3.mk_fpa_rne(c));
	b->down = keep(b, z3.mk_fpa_rtn(c));
	b->up = keep(b, z3.mk_fpa_rtp(c));
	b->inward = keep(b, z3.mk_fpa_rtz(c));
	return b;
}

void bridge_close(bridge *b) {
	Z3_context c = b->z3;
	Z3_ast pinned[] = {
		z3.sort_to_ast(c, b->boolean), z3.sort_to_ast(c, b->integer), z3.sort_to_ast(c, b->binary64),
		b->nearest, b->down, b->up, b->inward,
	};
	bridge_release(b, sizeof pinned / sizeof *pinned, pinned);
	z3.del_context(c);
	free(b);
}

void bridge_release(bridge *b, unsigned n, Z3_ast *terms) {
	for (unsigned i = 0; i < n; i++) z3.dec_ref(b->z3, terms[i]);
}

// sort_of may return a sort that lives only until Z3 next returns a term.
static Z3_sort sort_of(bridge *b, int sort) {
	switch (sort) {
	case SORT_BOOL: return b->boolean;
	case SORT_INT: return b->integer;
	default: return z3.mk_bv_sort(b->z3, sort);
	}
}

static Z3_ast apply(bridge *b, bridge_op op, unsigned n, Z3_ast *a) {
	Z3_context c = b->z3;
	switch (op) {
	case OP_NOT: return z3.mk_not(c, a[0]);
	case OP_AND: return n ? z3.mk_and(c, n, a) : z3.mk_true(c);
	case OP_OR: return n ? z3.mk_or(c, n, a) : z3.mk_false(c);
	case OP_ITE: return z3.mk_ite(c, a[0], a[1], a[2]);
	case OP_EQ: return z3.mk_eq(c, a[0], a[1]);
	case OP_ADD: return z3.mk_add(c, n, a);
	case OP_SUB: return z3.mk_sub(c, n, a);
	case OP_MUL: return z3.mk_mul(c, n, a);
	case OP_LE: return z3.mk_le(c, a[0], a[1]);
	case OP_LT: return z3.mk_lt(c, a[0], a[1]);
	case OP_BV_ADD: return z3.mk_bvadd(c, a[0], a[1]);
	case OP_BV_SUB: return z3.mk_bvsub(c, a[0], a[1]);
	case OP_BV_MUL: return z3.mk_bvmul(c, a[0], a[1]);
	case OP_BV_NEG: return z3.mk_bvneg(c, a[0]);
	case OP_BV_QUOTIENT: return z3.mk_bvsdiv(c, a[0], a[1]);
	case OP_BV_MOD: return z3.mk_bvsmod(c, a[0], a[1]);
	case OP_BV_LE: return z3.mk_bvsle(c, a[0], a[1]);
	case OP_BV_LT: return z3.mk_bvslt(c, a[0], a[1]);
	case OP_BV_AND: return z3.mk_bvand(c, a[0], a[1]);
	case OP_BV_OR: return z3.mk_bvor(c, a[0], a[1]);
	case OP_BV_XOR: return z3.mk_bvxor(c, a[0], a[1]);
	case OP_BV_SHL: return z3.mk_bvshl(c, a[0], a[1]);
	case OP_BV_SHR: return z3.mk_bvashr(c, a[0], a[1]);
	case OP_FP_ADD: return z3.mk_fpa_add(c, b->nearest, a[0], a[1]);
	case OP_FP_SUB: return z3.mk_fpa_sub(c, b->nearest, a[0], a[1]);
	case OP_FP_MUL: return z3.mk_fpa_mul(c, b->nearest, a[0], a[1]);
	case OP_FP_DIV: return z3.mk_fpa_div(c, b->nearest, a[0], a[1]);
	case OP_FP_SQRT: return z3.mk_fpa_sqrt(c, b->nearest, a[0]);
	case OP_FP_NEG: return z3.mk_fpa_neg(c, a[0]);
	case OP_FP_ABS: return z3.mk_fpa_abs(c, a[0]);
	case OP_FP_FLOOR: return z3.mk_fpa_round_to_integral(c, b->down, a[0]);
	case OP_FP_CEIL: return z3.mk_fpa_round_to_integral(c, b->up, a[0]);
	case OP_FP_TRUNC: return z3.mk_fpa_round_to_integral(c, b->inward, a[0]);
	case OP_FP_ROUND: return z3.mk_fpa_round_to_integral(c, b->nearest, a[0]);
	case OP_FP_EQ: return z3.mk_fpa_eq(c, a[0], a[1]);
	case OP_FP_LE: return z3.mk_fpa_leq(c, a[0], a[1]);
	case OP_FP_LT: return z3.mk_fpa_lt(c, a[0], a[1]);
	case OP_FP_IS_NAN: return z3.mk_fpa_is_nan(c, a[0]);
	case OP_FP_IS_INF: return z3.mk_fpa_is_infinite(c, a[0]);
	case OP_FP_IS_NEGATIVE: return z3.mk_fpa_is_negative(c, a[0]);
	case OP_FP_FROM_BITS: return z3.mk_fpa_to_fp_bv(c, a[0], b->binary64);
	case OP_FP_FROM_SIGNED: return z3.mk_fpa_to_fp_signed(c, b->nearest, a[0], b->binary64);
	default: return NULL;
	}
}

Z3_ast bridge_apply(bridge *b, bridge_op op, unsigned n, Z3_ast *args) {
	return keep(b, apply(b, op, n, args));
}

static Z3_ast indexed(bridge *b, bridge_op op, unsigned i, unsigned j, Z3_ast a) {
	Z3_context c = b->z3;
	switch (op) {
	case OP_EXTRACT: return z3.mk_extract(c, i, j, a);
	case OP_SIGN_EXTEND: return z3.mk_sign_ext(c, i, a);
	case OP_ZERO_EXTEND: return z3.mk_zero_ext(c, i, a);
	case OP_FP_TO_SIGNED: return z3.mk_fpa_to_sbv(c, b->inward, a, i);
	default: return NULL;
	}
}

Z3_ast bridge_indexed(bridge *b, bridge_op op, unsigned i, unsigned j, Z3_ast arg) {
	return keep(b, indexed(b, op, i, j, arg));
}

Z3_ast bridge_small(bridge *b, int64_t value, int sort) {
	return keep(b, z3.mk_int64(b->z3, value, sort_of(b, sort)));
}

Z3_ast bridge_large(bridge *b, const char *decimal, int sort) {
	return keep(b, z3.mk_numeral(b->z3, decimal, sort_of(b, sort)));
}

Z3_ast bridge_call(bridge *b, int name, int sort, unsigned n, Z3_ast *args) {
	Z3_context c = b->z3;
	Z3_sort few[8]; // The stack is small, and n has no bound.
	Z3_sort *domain = n <= sizeof few / sizeof *few ? few : malloc(n * sizeof *domain);
	if (!domain) return NULL;
	for (unsigned i = 0; i < n; i++) domain[i] = z3.get_sort(c, args[i]);
	Z3_symbol symbol = z3.mk_int_symbol(c, name);
	Z3_func_decl function = z3.mk_func_decl(c, symbol, n, domain, sort_of(b, sort));
	if (domain != few) free(domain);
	if (!function) return NULL;
	Z3_ast held = keep(b, z3.func_decl_to_ast(c, function));
	Z3_ast call = keep(b, z3.mk_app(c, function, n, args));
	z3.dec_ref(c, held);
	return call;
}

static Z3_solver tactic_solver(Z3_context c, const char *name) {
	Z3_tactic tactic = z3.mk_tactic(c, name);
	if (!tactic) return NULL;
	z3.tactic_inc_ref(c, tactic);
	Z3_solver s = z3.mk_solver_from_tactic(c, tactic);
	if (s) z3.solver_inc_ref(c, s);
	z3.tactic_dec_ref(c, tactic);
	return s;
}

Z3_solver bridge_solver(bridge *b, int kind, unsigned effort) {
	Z3_context c = b->z3;
	Z3_solver s;
	if (kind == SOLVER_BITS || kind == SOLVER_FLOATS) {
		s = tactic_solver(c, kind == SOLVER_BITS ? "qfbv" : "qffp");
	} else {
		s = kind == SOLVER_GENERAL ? z3.mk_solver(c) : z3.mk_simple_solver(c);
		if (s) z3.solver_inc_ref(c, s);
	}
	if (!s) return NULL;
	Z3_params params = z3.mk_params(c);
	if (!params) {
		z3.solver_dec_ref(c, s);
		return NULL;
	}
	z3.params_inc_ref(c, params);
	// Left on, every check would replace the Go runtime's handler of SIGINT.
	z3.params_set_bool(c, params, z3.mk_string_symbol(c, "ctrl_c"), false);
	if (effort) z3.params_set_uint(c, params, z3.mk_string_symbol(c, "rlimit"), effort);
	if (kind == SOLVER_LINEAR) {
		// The older simplex, branching far more often than it cuts: ten times faster on remainders.
		z3.params_set_uint(c, params, z3.mk_string_symbol(c, "arith.solver"), 2);
		z3.params_set_uint(c, params, z3.mk_string_symbol(c, "arith.branch_cut_ratio"), 32);
		// A path is nearly a plain conjunction, on which propagating bounds costs more than it prunes.
		z3.params_set_uint(c, params, z3.mk_string_symbol(c, "arith.propagation_mode"), 0);
		z3.params_set_bool(c, params, z3.mk_string_symbol(c, "arith.propagate_eqs"), false);
	}
	z3.solver_set_params(c, s, params);
	int refused = failed(b);
	z3.params_dec_ref(c, params);
	if (!refused) return s;
	z3.solver_dec_ref(c, s);
	return NULL;
}

// edit pops, then takes each step: NULL pushes a scope, and a term is asserted.
static int edit(bridge *b, Z3_solver s, unsigned pops, unsigned n, Z3_ast *steps) {
	if (pops) {
		z3.solver_pop(b->z3, s, pops);
		if (failed(b)) return 0;
	}
	for (unsigned i = 0; i < n; i++) {
		if (steps[i]) z3.solver_assert(b->z3, s, steps[i]);
		else z3.solver_push(b->z3, s);
		if (failed(b)) return 0;
	}
	return 1;
}

// bridge_check edits the solver by n steps, then checks it under the assumptions that follow them.
int bridge_check(bridge *b, Z3_solver s, unsigned pops, unsigned n, Z3_ast *steps, unsigned assumed) {
	if (!edit(b, s, pops, n, steps)) return CHECK_FAILED;
	Z3_lbool answer = assumed ? z3.solver_check_assumptions(b->z3, s, assumed, steps + n) : z3.solver_check(b->z3, s);
	return failed(b) ? CHECK_FAILED : answer;
}

static Z3_ast evaluate(bridge *b, Z3_model m, Z3_ast term) {
	Z3_ast value = NULL;
	return z3.model_eval(b->z3, m, term, true, &value) ? keep(b, value) : NULL;
}

static char read_value(bridge *b, Z3_ast value, int64_t *out) {
	Z3_lbool truth = z3.get_bool_value(b->z3, value);
	if (truth != Z3_L_UNDEF) {
		*out = truth == Z3_L_TRUE;
		return VALUE_SMALL;
	}
	if (z3.get_ast_kind(b->z3, value) != Z3_NUMERAL_AST) return VALUE_FAILED;
	return z3.get_numeral_int64(b->z3, value, out) ? VALUE_SMALL : VALUE_LARGE;
}

// together evaluates terms as the operands of one unknown function, so that Z3 does what they share
// once. That needs the model left incomplete, so an operand may come back as more than a value.
static Z3_ast together(bridge *b, Z3_model m, unsigned n, Z3_ast *terms) {
	Z3_ast tuple = bridge_call(b, RESERVED_NAME, SORT_BOOL, n, terms), result = NULL;
	if (!tuple) return NULL;
	result = z3.model_eval(b->z3, m, tuple, false, &result) ? keep(b, result) : NULL;
	z3.dec_ref(b->z3, tuple);
	return result;
}

// bridge_values stops at the first failure.
void bridge_values(bridge *b, Z3_model m, unsigned n, Z3_ast *terms, int64_t *values, char *kinds) {
	Z3_ast tuple = together(b, m, n, terms);
	if (!tuple) return;
	for (unsigned i = 0; i < n; i++) {
		Z3_ast partial = keep(b, z3.get_app_arg(b->z3, z3.to_app(b->z3, tuple), i));
		if (!partial) break;
		kinds[i] = read_value(b, partial, &values[i]);
		Z3_ast value = kinds[i] == VALUE_FAILED ? evaluate(b, m, partial) : NULL;
		if (value) {
			kinds[i] = read_value(b, value, &values[i]);
			z3.dec_ref(b->z3, value);
		}
		z3.dec_ref(b->z3, partial);
		if (kinds[i] == VALUE_FAILED) break;
	}
	z3.dec_ref(b->z3, tuple);
}

// bridge_digits returns a string that lives until Z3 next returns one.
const char *bridge_digits(bridge *b, Z3_model m, Z3_ast term) {
	Z3_ast value = evaluate(b, m, term);
	if (!value) return "";
	const char *digits = z3.get_numeral_string(b->z3, value);
	z3.dec_ref(b->z3, value);
	return digits;
}

Z3_model bridge_model(bridge *b, Z3_solver s) {
	Z3_model m = z3.solver_get_model(b->z3, s);
	if (m) z3.model_inc_ref(b->z3, m);
	return m;
}

void bridge_release_model(bridge *b, Z3_model m) { z3.model_dec_ref(b->z3, m); }

void bridge_release_solver(bridge *b, Z3_solver s) { z3.solver_dec_ref(b->z3, s); }

// bridge_error returns NULL unless the last call has left an error.
const char *bridge_error(bridge *b) {
	Z3_error_code code = z3.get_error_code(b->z3);
	return code == Z3_OK ? NULL : z3.get_error_msg(b->z3, code);
}

// bridge_interrupt stops the check of one solver or, if that is NULL, whatever the context is doing.
void bridge_interrupt(Z3_context c, Z3_solver s) {
	if (s) z3.solver_interrupt(c, s);
	else z3.interrupt(c);
}

void bridge_version(unsigned parts[4]) { z3.get_version(&parts[0], &parts[1], &parts[2], &parts[3]); }

uint64_t bridge_memory(void) { return z3.get_estimated_alloc_size(); }
