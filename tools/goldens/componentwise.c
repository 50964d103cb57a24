#include "componentwise.h"

#include "manifest.h"

#include <string.h>

static const char address_spaces[] =
    "  SPACE:\n"
    "    - {value: private, with: {STD: \"\"}}\n"
    "    - {value: local, with: {STD: \"\"}}\n"
    "    - {value: global, with: {STD: \"\"}}\n"
    "    - {value: generic, with: {STD: -cl-std=CL2.0}, requires: {opencl_c: \"2.0\"}}\n";

static const char *function_name(const Function *function)
{
    return function->function ? function->function : function->name;
}

static bool has_ulp_bound(const Function *function)
{
    return function->ulp[FLOAT] > 0;
}

static Rules rules_for(const Function *function, const Type *type, Derivation result)
{
    Rules rules = {.type = type_derive(type, result)};
    if (!type_is_real(type) || function->moves_bits)
        return rules;
    rules.flushing = function->may_always_flush ? MAY_ALWAYS_FLUSH : FLUSHES_WITH_DEVICE;
    if (type_is_real(rules.type)) {
        rules.ulp = function->ulp[type->id];
        rules.has_tolerance = rules.ulp > 0 || function->absolute_error > 0;
    }
    return rules;
}

static void allow_own_formula(Outcome *outcome, const Call *call)
{
    allow_formula(outcome, call, call->context);
}

static void add_goldens(const Manifest *manifest, const Function *function, const char *prefix,
                        Reference reference, Derivation result)
{
    FOR_EACH_TYPE (type, manifest->types) {
        const Operands *operands = operands_get(function->operands, type);
        GString *golden = manifest_add_golden(manifest, prefix, type);
        for (int row = 0; row < operands->set->rows; row++) {
            Call call = {
                .type = type, .count = operands->set->arity, .context = &function->formula};
            memcpy(call.operands, operands_row(operands, row), call.count * sizeof(Value));
            const char *word = outcome_word(reference ? reference : allow_own_formula, &call,
                                            rules_for(function, type, result));
            g_string_append_printf(golden, "%s # %s\n", word,
                                   call_text(function_name(function), &call, 1));
        }
    }
}

static const char *result_fields(Manifest *manifest, const Function *function, Derivation result)
{
    const char *fields = text("buffer: %s", manifest_type(manifest, result));
    if (result == SAME && has_ulp_bound(function)) {
        FOR_EACH_TYPE (type, manifest->types)
            manifest_set_variable(manifest, type, "ULP", text("%g", function->ulp[type->id]));
        fields = text("%s, ulp: $ULP", fields);
    }
    if (function->absolute_error > 0)
        fields = text("%s, abs: %g", fields, function->absolute_error);
    bool is_arithmetic = (manifest->types & REAL_TYPES) && !function->moves_bits;
    return is_arithmetic ? text("%s, flush: $T", fields) : fields;
}

static void add_option(Manifest *manifest, const char *option)
{
    manifest->options = text("%s %s", manifest->options, option);
}

static void describe_plain_results(Manifest *manifest, const Function *function)
{
    const char *fields = result_fields(manifest, function, function->result);
    const char *scalar_fields = fields;
    const char *scalar_prefix = NULL;
    manifest->kernel = "builtins/componentwise.cl";
    add_option(manifest, text("-DRESULT=%s", manifest_type(manifest, function->result)));
    if (function->scalar_reference) {
        scalar_fields = result_fields(manifest, function, function->scalar_result);
        scalar_prefix = "scalar";
        add_option(manifest,
                   text("-DSCALAR_RESULT=%s", manifest_type(manifest, function->scalar_result)));
        add_goldens(manifest, function, scalar_prefix, function->scalar_reference,
                    function->scalar_result);
    }

    manifest_add_results(manifest, "scalar", scalar_fields, scalar_prefix);
    manifest_add_results(manifest, VECTOR_RESULTS, fields, NULL);
    if (function->mixed) {
        add_option(manifest, text("-DMIXED=%s", function->mixed));
        manifest_add_results(manifest, "mixed2 mixed3 mixed4 mixed8 mixed16", fields, NULL);
    }
    if (function->checks_sizes) {
        add_option(manifest, "-DSIZES");
        manifest_add_argument(manifest, "result_size", "buffer: int, expect: [1, 2, 4, 4, 8, 16]");
    }
    if (function->partly_literal) {
        add_option(manifest, "-DPARTLY_LITERAL");
        manifest_add_results(manifest, "partly_literal", scalar_fields, scalar_prefix);
    }
    manifest_add_results(manifest, "literal", scalar_fields, scalar_prefix);
}

static void describe_pointer_results(Manifest *manifest, const Function *function)
{
    const char *stored = manifest_type(manifest, function->stored);
    manifest->kernel = "builtins/pointer-result.cl";
    manifest->second_axis = address_spaces;
    add_option(manifest, text("-DSTORED=%s -DSPACE=in_$SPACE $STD", stored));
    add_goldens(manifest, function, "stored", function->stored_reference, function->stored);

    manifest_add_results(manifest, "scalar " VECTOR_RESULTS " literal",
                         result_fields(manifest, function, SAME), NULL);
    manifest_add_results(
        manifest,
        "stored_scalar stored_vec2 stored_vec3 stored_vec4 stored_vec8 stored_vec16 stored_literal",
        result_fields(manifest, function, function->stored), "stored");
    int slots = MAX_LANES * operand_set_named(function->operands)->rows;
    manifest_add_argument(manifest, "global_slots",
                          text("buffer: %s, count: %d, expect: ignore", stored, slots));
}

static const char *about(const Function *function)
{
    if (function->about)
        return function->about;
    return text(has_ulp_bound(function)
                    ? "%s stays within its ULP bound, and is exact where an edge case prescribes "
                      "the result."
                    : "%s gives exactly the specified result, at every width and for edge inputs.",
                function_name(function));
}

static void add_case(const Family *family, const Function *function)
{
    Manifest manifest = {
        .family = family->name,
        .name = function->name,
        .about = about(function),
        .reference = family->reference,
        .types = function->types ? function->types : family->types,
        .operands = function->operands,
        .options = text("-DFUNCTION=%s", function_name(function)),
        .requires = function->requires ? function->requires : family->requires,
        .local = 16,
        .timeout = function->compiles_slowly ? 300 : 0,
        .smoke = function->smoke,
    };
    if (function->options)
        add_option(&manifest, function->options);
    manifest_add_operands(&manifest);
    add_goldens(&manifest, function, NULL, function->reference, function->result);
    if (function->stored_reference)
        describe_pointer_results(&manifest, function);
    else
        describe_plain_results(&manifest, function);
    manifest_finish(&manifest);
}

void componentwise_add_cases(const Family *family, const Function *functions, size_t count)
{
    for (size_t i = 0; i < count; i++)
        add_case(family, &functions[i]);
}
