#include "protocol/order.h"

json_t *order_to_json(const Order *order)
{
    json_t *variants = json_array();
    for (guint i = 0; i < order->variants->len; i++)
        json_array_append_new(variants, json_integer(g_array_index(order->variants, guint, i)));
    json_t *message = json_pack("{s:i, s:i, s:o, s:i, s:b}", "kind", order->location.kind, "device",
                                order->device, "variants", variants, "recording", order->recording,
                                "resume", order->resume);
    json_set_bytes(message, "path", order->location.path);
    json_set_bytes(message, "root", order->location.root);
    json_set_bytes(message, "options", order->options ? order->options : "");
    json_set_bytes(message, "outputs", order->outputs);
    return message;
}

bool order_from_json(const json_t *message, Order *order)
{
    *order = (Order){
        .location = {(CaseKind)json_get_integer(message, "kind"), json_dup_bytes(message, "path"),
                     json_dup_bytes(message, "root")},
        .device = json_get_integer(message, "device"),
        .variants = g_array_new(FALSE, FALSE, sizeof(guint)),
        .options = json_dup_bytes(message, "options"),
        .outputs = json_dup_bytes(message, "outputs"),
        .recording = json_get_integer(message, "recording"),
        .resume = json_get_flag(message, "resume"),
    };
    const json_t *variants = json_object_get(message, "variants");
    for (size_t i = 0; i < json_array_size(variants); i++) {
        guint index = json_integer_value(json_array_get(variants, i));
        g_array_append_val(order->variants, index);
    }
    return order->location.path && order->options && order->location.kind < CASE_KIND_COUNT;
}

void order_clear(Order *order)
{
    case_location_clear(&order->location);
    g_clear_pointer(&order->variants, g_array_unref);
    g_free(order->options);
    g_free(order->outputs);
}
