// Z3 is loaded on first need, as most short runs have none, and loading it takes a quarter of their time.
// So its functions are called through a table: z3.mk_not is Z3_mk_not.
#include <z3.h>

#define FUNCTIONS(F) \
	F(dec_ref) F(del_config) F(del_context) F(func_decl_to_ast) F(get_app_arg) F(get_ast_kind) F(get_bool_value) \
	F(get_error_code) F(get_error_msg) F(get_estimated_alloc_size) F(get_numeral_int64) F(get_numeral_string) F(get_sort) \
	F(get_version) F(inc_ref) F(interrupt) F(mk_add) F(mk_and) F(mk_app) F(mk_bool_sort) F(mk_bv_sort) F(mk_bvadd) \
	F(mk_bvand) F(mk_bvashr) F(mk_bvmul) F(mk_bvneg) F(mk_bvor) F(mk_bvsdiv) F(mk_bvshl) F(mk_bvsle) F(mk_bvslt) \
	F(mk_bvsmod) F(mk_bvsub) F(mk_bvxor) F(mk_config) F(mk_context_rc) F(mk_eq) F(mk_extract) F(mk_false) F(mk_fpa_abs) \
	F(mk_fpa_add) F(mk_fpa_div) F(mk_fpa_eq) F(mk_fpa_is_infinite) F(mk_fpa_is_nan) F(mk_fpa_is_negative) F(mk_fpa_leq) \
	F(mk_fpa_lt) F(mk_fpa_mul) F(mk_fpa_neg) F(mk_fpa_rne) F(mk_fpa_round_to_integral) F(mk_fpa_rtn) F(mk_fpa_rtp) \
	F(mk_fpa_rtz) F(mk_fpa_sort_double) F(mk_fpa_sqrt) F(mk_fpa_sub) F(mk_fpa_to_fp_bv) F(mk_fpa_to_fp_signed) \
	F(mk_fpa_to_sbv) F(mk_func_decl) F(mk_int64) F(mk_int_sort) F(mk_int_symbol) F(mk_ite) F(mk_le) F(mk_lt) F(mk_mul) \
	F(mk_not) F(mk_numeral) F(mk_or) F(mk_params) F(mk_sign_ext) F(mk_simple_solver) F(mk_solver) F(mk_solver_from_tactic) \
	F(mk_string_symbol) F(mk_sub) F(mk_tactic) F(mk_true) F(mk_zero_ext) F(model_dec_ref) F(model_eval) F(model_inc_ref) \
	F(params_dec_ref) F(params_inc_ref) F(params_set_bool) F(params_set_uint) F(set_error_handler) F(solver_assert) \
	F(solver_check) F(solver_check_assumptions) F(solver_dec_ref) F(solver_get_model) F(solver_inc_ref) F(solver_interrupt) \
	F(solver_pop) F(solver_push) F(solver_set_params) F(sort_to_ast) F(tactic_dec_ref) F(tactic_inc_ref) F(to_app)

#define POINTER(name) __typeof__(Z3_##name) *name;
extern struct library { FUNCTIONS(POINTER) } z3;

// library_load fills the table. It returns NULL, or else why it could not.
const char *library_load(void);
// library_file returns the file that has been loaded.
const char *library_file(void);
