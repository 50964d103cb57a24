/* shuffle and shuffle2, for every pair of source and mask widths. */
#include "families.h"
#include "manifest.h"

static void add_golden(const Manifest *manifest, const Type *type, int sources)
{
    const Operands *operands = operands_get(manifest->operands, type);
    GString *golden = manifest_add_golden(manifest, NULL, type);
    for (int width = 2; width <= MAX_LANES; width *= 2)
        for (int row = 0; row < operands->set->rows; row++) {
            Value mask = operands_row(operands, row)[1];
            Value picked = operands_row(operands, (int)(mask.integer % ((Wide)sources * width)))[0];
            g_string_append_printf(golden, "%s # %s of %s%d, mask %s\n", value_text(picked),
                                   manifest->name, type->name, width, value_text(mask));
        }
}

static void add_case(const char *function, int sources)
{
    Manifest manifest = {
        .family = "shuffle",
        .name = function,
        .about =
            text("%s picks components by the low bits of the mask, and ignores the other bits.",
                 function),
        .reference = "Miscellaneous Vector Functions",
        .types = ALL_TYPES,
        .operands = "shuffles",
        .kernel = "builtins/shuffle.cl",
        .options = text("-DFUNCTION=%s -DSOURCES=%d", function, sources),
        .global = operand_set_named("shuffles")->rows / 2,
        .local = 8,
    };
    FOR_EACH_TYPE (type, manifest.types)
        add_golden(&manifest, type, sources);
    manifest_add_operands(&manifest);
    manifest_add_results(&manifest, "vec2 vec4 vec8 vec16 literal_mask", "buffer: $T", NULL);
    manifest_finish(&manifest);
}

void add_shuffle_cases(void)
{
    add_case("shuffle", 1);
    add_case("shuffle2", 2);
}
