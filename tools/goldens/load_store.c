/* The vload and vstore functions, with their half and aligned forms. */
#include "conversion.h"
#include "families.h"
#include "manifest.h"
#include "widths.h"

/* As in fixtures/builtins/store.h. */
enum { SCRATCH_SLOTS = 64 };

/* In the order of the sections that the kernels write. */
static const char *const load_spaces[] = {"global", "constant", "local", "private"};
static const char *const store_spaces[] = {"global", "local", "private"};

typedef struct {
    const char *stem;
    bool is_half;
    bool is_aligned;
} Access;

static int first_width(const Access *access)
{
    return access->is_half && !access->is_aligned ? 0 : 1;
}

/* Unaligned forms get the weakest alignment that they must accept. */
static int shift(const Access *access)
{
    return access->is_aligned ? 0 : 1;
}

static int stride(const Access *access, const Width *width)
{
    return access->is_aligned && width->lanes == 3 ? 4 : width->lanes;
}

static Manifest begin_manifest(const Access *access, const char *about)
{
    return (Manifest){
        .family = "vload-vstore",
        .name = access->stem,
        .about = text("%s %s", access->stem, about),
        .reference = "Vector Data Load and Store Functions",
        .types = ALL_TYPES,
        .operands = "patterns",
        .local = 1,
    };
}

static GString *begin_kernel(const Manifest *manifest, const Access *access, const char *result)
{
    GString *kernel = manifest_add_file(manifest, "kernel.cl");
    g_string_append_printf(kernel, "#define RESULT %s\n#define STORAGE %s\n#define SHIFT %d\n",
                           result, access->is_half ? "ushort" : "X", shift(access));
    return kernel;
}

static void add_load_golden(const Manifest *manifest, const Access *access, const Type *type,
                            const char *prefix, const Width *width)
{
    const Operands *operands = operands_get(manifest->operands, type);
    GString *golden = manifest_add_golden(manifest, prefix, type);
    for (size_t space = 0; space < G_N_ELEMENTS(load_spaces); space++)
        for (int i = 0; i < operands->set->rows / 2; i++) {
            int row = shift(access) + i / width->lanes * stride(access, width) + i % width->lanes;
            g_string_append_printf(golden, "%s # %s of %s x[%d]\n",
                                   value_text(*operands_row(operands, row)), access->stem,
                                   load_spaces[space], row);
        }
}

static void add_load_case(const Access *access)
{
    Manifest manifest = begin_manifest(
        access,
        "reads the right elements from each address space, at the least alignment allowed.");
    manifest.global = operand_set_named(manifest.operands)->rows / 2;
    if (access->is_half) {
        manifest.types = ONLY(HALF);
        manifest.half_is_storage = true;
        manifest.smoke = !access->is_aligned;
    }
    manifest_add_operands(&manifest);
    manifest_add_argument(&manifest, "constant_x",
                          text("buffer: $T, file: %s",
                               operand_data_path(operand_set_named(manifest.operands), 0, "$T")));
    FOR_EACH_TYPE (type, manifest.types)
        add_load_golden(&manifest, access, type, NULL, &widths[0]);

    GString *kernel = begin_kernel(&manifest, access, access->is_half ? "float" : "X");
    g_string_append(kernel, "#define EACH_LOAD(DO)");
    for (const Width *width = &widths[first_width(access)]; width < widths + WIDTH_COUNT; width++) {
        const char *prefix = stride(access, width) != width->lanes ? "padded" : NULL;
        if (prefix)
            add_load_golden(&manifest, access, &types[HALF], prefix, width);
        g_string_append_printf(kernel, " \\\n    DO(%d, %s%s, %s)", width->lanes, access->stem,
                               width->suffix, width->buffer);
        manifest_add_results(&manifest, width->buffer,
                             access->is_half ? "buffer: float" : "buffer: $T", prefix);
    }
    g_string_append(kernel, "\n\n#include \"builtins/load.h\"\n");
    manifest_finish(&manifest);
}

/* A half store has a section for each rounding mode, and its address space is a variant. Any other
 * has a section for each address space. */
static int section_count(const Access *access)
{
    return access->is_half ? ROUNDING_COUNT : (int)G_N_ELEMENTS(store_spaces);
}

static void add_store_kernel(const Manifest *manifest, const Access *access)
{
    GString *kernel = begin_kernel(manifest, access, access->is_half ? "half" : "X");
    if (first_width(access) == 0)
        g_string_append(kernel, "#define WITH_SCALAR\n");
    g_string_append(kernel, "#define EACH_STORE(DO)");
    for (int section = 0; section < section_count(access); section++)
        for (const Width *width = &widths[first_width(access)]; width < widths + WIDTH_COUNT;
             width++)
            g_string_append_printf(kernel, " \\\n    DO(%d, %s, %d, %d, %s%s%s, %s)", section,
                                   access->is_half ? "SPACE" : text("in_%s", store_spaces[section]),
                                   width->lanes, stride(access, width), access->stem, width->suffix,
                                   access->is_half ? roundings[section].suffix : "", width->buffer);
    g_string_append(kernel, "\n\n#include \"builtins/store.h\"\n");
}

static const char *stored_line(const Access *access, int section, Value value)
{
    if (!access->is_half)
        return text("%s # %s to %s", value_text(value), access->stem, store_spaces[section]);
    const Rounding *rounding = &roundings[section];
    return text("%s # %s%s(%s)", rounded_word(value, &types[HALF], rounding->mode, NEVER_FLUSHES),
                access->stem, rounding->suffix, value_text(value));
}

static void add_store_golden(const Manifest *manifest, const Access *access, const Type *type)
{
    const Operands *operands = operands_get(manifest->operands, type);
    GString *golden = manifest_add_golden(manifest, NULL, type);
    for (int section = 0; section < section_count(access); section++)
        for (int row = 0; row < operands->set->rows; row++)
            g_string_append_printf(golden, "%s\n",
                                   stored_line(access, section, *operands_row(operands, row)));
}

static void add_store_case(const Access *access)
{
    Manifest manifest = begin_manifest(access, "writes its elements, and no others, to each "
                                               "address space, at the least alignment allowed.");
    if (access->is_half) {
        manifest.about = text("%s It rounds once, in the mode named.", manifest.about);
        manifest.types = ONLY(FLOAT) | ONLY(DOUBLE);
        manifest.operands = "real-ties";
        manifest.second_axis = "  SPACE: [global, local, private]\n";
        manifest.options = "-DSPACE=in_$SPACE";
    }
    add_store_kernel(&manifest, access);
    FOR_EACH_TYPE (type, manifest.types)
        add_store_golden(&manifest, access, type);

    int rows = operand_set_named(manifest.operands)->rows;
    manifest_add_operands(&manifest);
    for (int w = first_width(access); w < WIDTH_COUNT; w++)
        manifest_add_results(&manifest, widths[w].buffer,
                             access->is_half ? "buffer: half" : "buffer: $T", NULL);
    manifest_add_argument(&manifest, "overwritten",
                          text("buffer: int, count: %d, expect: {fill: 0}", rows));
    manifest_add_argument(&manifest, "scratch",
                          text("buffer: %s, count: %d, expect: ignore",
                               access->is_half ? "ushort" : "$T", rows * SCRATCH_SLOTS));
    manifest_finish(&manifest);
}

void add_load_store_cases(void)
{
    add_load_case(&(Access){.stem = "vload"});
    add_load_case(&(Access){.stem = "vload_half", .is_half = true});
    add_load_case(&(Access){.stem = "vloada_half", .is_half = true, .is_aligned = true});
    add_store_case(&(Access){.stem = "vstore"});
    add_store_case(&(Access){.stem = "vstore_half", .is_half = true});
    add_store_case(&(Access){.stem = "vstorea_half", .is_half = true, .is_aligned = true});
}
