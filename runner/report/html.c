#include "report/html.h"

#include "report/json_report.h"

extern const char page_html[], page_css[], page_matrix_js[], page_details_js[], page_accuracy_js[],
    page_main_js[];

/* In JSON a '<' can only be inside a string, where its escape cannot end the script element. */
static void append_data(GString *out, const Run *run)
{
    g_autoptr(GString) json = g_string_new(NULL);
    json_report_render(run, json);
    for (const char *at = json->str; *at;) {
        gsize plain = strcspn(at, "<");
        g_string_append_len(out, at, (gssize)plain);
        at += plain;
        if (*at == '<') {
            g_string_append(out, "\\u003c");
            at++;
        }
    }
}

void html_render(const Run *run, GString *out)
{
    g_string_append_printf(out, "%s<style>\n%s</style>\n", page_html, page_css);
    append_data(g_string_append(out, "<script id=\"run\" type=\"application/json\">"), run);
    g_string_append_printf(out, "</script>\n<script>\n'use strict';\n%s%s%s%s</script>\n",
                           page_matrix_js, page_details_js, page_accuracy_js, page_main_js);
}
