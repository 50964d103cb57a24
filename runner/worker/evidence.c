#include "worker/evidence.h"

#include "compare/picture.h"

enum { MOST_PICTURES = 8 };

void evidence_add_pictures(Execution *execution, const Memory *image,
                           const Expectation *expectation, const guint8 *got,
                           FlushingTypes flushing)
{
    static const char *const kinds[PICTURE_COUNT] = {"expected", "actual", "difference"};
    Result *result = execution->result;
    json_t *list = json_object_get(result->details, "pictures");
    if (json_array_size(list) == MOST_PICTURES || expectation->values->count != image->count)
        return;
    if (!list)
        result_set_detail(result, "pictures", list = json_array());

    g_autofree Pictures *pictures = g_new(Pictures, 1);
    pictures_draw(image, expectation, got, flushing, pictures);
    json_t *entry =
        json_pack("{s:o, s:i, s:i}", "name", json_text(execution_qualify(execution, image->name)),
                  "width", (int)pictures->width, "height", (int)pictures->height);
    for (PictureKind kind = 0; kind < PICTURE_COUNT; kind++) {
        g_autofree char *encoded =
            g_base64_encode(pictures->pixels[kind], pictures->width * pictures->height * 4);
        json_set_text(entry, kinds[kind], encoded);
    }
    json_array_append_new(list, entry);
}
