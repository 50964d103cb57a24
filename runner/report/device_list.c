#include "report/device_list.h"

#include "base/text.h"
#include "report/terminal.h"

enum { INDENT = 4, LABEL_WIDTH = 20, LINE_WIDTH = 100 };

static void print_words(FILE *out, const json_t *words)
{
    int column = INDENT + LABEL_WIDTH;
    for (size_t i = 0; i < json_array_size(words); i++) {
        g_autofree char *word = text_printable(json_string_value(json_array_get(words, i)), -1);
        if (i > 0 && column + (int)strlen(word) >= LINE_WIDTH)
            column = fprintf(out, "\n%*s", INDENT + LABEL_WIDTH, "") - 1;
        column += fprintf(out, " %s", word);
    }
    if (json_array_size(words) == 0)
        fputs(" none", out);
}

static void print_property(FILE *out, const char *label, const char *key, const json_t *device)
{
    const json_t *value = json_object_get(device, key);
    fprintf(out, "%*s%-*s", INDENT, "", LABEL_WIDTH, label);
    if (json_is_array(value)) {
        print_words(out, value);
    } else if (g_str_has_suffix(key, "mem_size")) {
        guint64 bytes = json_integer_value(value);
        int shift = bytes >> 20 >= 10 ? 20 : 10;
        fprintf(out, " %" G_GUINT64_FORMAT " %s", bytes >> shift, shift == 20 ? "MiB" : "KiB");
    } else if (json_is_integer(value)) {
        fprintf(out, " %" JSON_INTEGER_FORMAT, json_integer_value(value));
    } else {
        fprintf(out, " %s", json_get_text(device, key));
    }
    fputc('\n', out);
}

static void print_platform(FILE *out, const json_t *device)
{
    fprintf(out, "Platform %s\n", json_get_text(device, "platform"));
    print_property(out, "vendor", "platform_vendor", device);
    print_property(out, "version", "platform_version", device);
    print_property(out, "profile", "platform_profile", device);
    print_property(out, "driver", "driver", device);
}

static void print_device(FILE *out, const json_t *device)
{
    static const char *const rows[][2] = {
        {"name", "name"},
        {"vendor", "vendor"},
        {"type", "type"},
        {"version", "version"},
        {"driver version", "driver_version"},
        {"OpenCL C version", "opencl_c_version"},
        {"compute units", "max_compute_units"},
        {"global memory", "global_mem_size"},
        {"local memory", "local_mem_size"},
        {"work-group limit", "max_work_group_size"},
        {"double precision", "double_fp"},
        {"features", "features"},
        {"extensions", "extensions"},
    };
    fprintf(out, "  Device %d: %s\n", (int)json_get_integer(device, "index"),
            json_get_text(device, "id"));
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
        print_property(out, rows[i][0], rows[i][1], device);
    fputc('\n', out);
}

static bool same_platform(const json_t *a, const json_t *b)
{
    return json_equal(json_object_get(a, "driver"), json_object_get(b, "driver")) &&
           json_equal(json_object_get(a, "platform"), json_object_get(b, "platform"));
}

void device_list_print(FILE *out, const json_t *header)
{
    const json_t *devices = json_object_get(header, "devices");
    for (size_t i = 0; i < json_array_size(devices); i++) {
        const json_t *device = json_array_get(devices, i);
        if (i == 0 || !same_platform(device, json_array_get(devices, i - 1)))
            print_platform(out, device);
        print_device(out, device);
    }
    terminal_print_remarks(out, header);
}
