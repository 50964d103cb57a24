#ifdef WITH_MEMORY
typedef struct {
    const char *name;
    const Type *type;
    size_t count;
    cl_mem_flags access, host;
    const Data *initial;  /* NULL for poison */
    unsigned char poison; /* no expected value is made of this byte */
#ifdef WITH_PATCHES
    const size_t (*patches)[2]; /* except at these offsets, which get other bytes */
    size_t patch_count;
#endif
#ifdef WITH_IMAGES
    cl_image_format format;
    cl_image_desc image;
    size_t region[3];
#endif
    /* Set on first use. A buffer lies between two guard zones, which must stay as they are. */
    size_t size, guard, salt;
    unsigned char *bytes;
    cl_mem whole, object;
} Memory;

static unsigned char guard_byte(const Memory *memory, size_t offset)
{
    return 0x80 + (offset * 37 + memory->salt * 11) % 127;
}

static void fill(const Memory *memory, unsigned char *contents)
{
    const Type *type = memory->type;
    const Data *data = memory->initial;
    if (!data)
        memset(contents, memory->poison, memory->size);
    for (size_t slot = 0; data && slot < memory->count * type->component_count; slot++) {
        Component component = component_at(type, slot);
        Bits bits = to_bits(component, value_at(data, type, slot));
        memcpy(contents + offset_of(type, slot), &bits, component.size);
    }
#ifdef WITH_RAW
    for (size_t i = 0; data && data->bytes && i < memory->size; i++)
        contents[i] = data->bytes[i % (data->length / type->component_count * type->size)];
#endif
#ifdef WITH_PATCHES
    for (size_t i = 0; i < memory->patch_count; i++)
        contents[memory->patches[i][0]] = memory->patches[i][1];
#endif
}

static void prepare(Memory *memory, size_t guard)
{
    static size_t salt;
    memory->size = memory->count * memory->type->size;
    memory->guard = guard;
    memory->salt = salt++;
    memory->bytes = allocate(memory->size + 2 * guard);
    for (size_t i = 0; i < guard; i++) {
        size_t after = guard + memory->size + i;
        memory->bytes[i] = guard_byte(memory, i);
        memory->bytes[after] = guard_byte(memory, after);
    }
    fill(memory, memory->bytes + guard);
}

static void create_whole(Memory *memory)
{
    size_t size = memory->size + 2 * memory->guard;
    require(size <= device_number(CL_DEVICE_MAX_MEM_ALLOC_SIZE), "larger buffers");
    cl_int error;
    memory->whole =
        clCreateBuffer(context, memory->access | memory->host, size, memory->bytes, &error);
    check(error, "clCreateBuffer");
}

#ifdef WITH_BUFFERS
static cl_mem create_slice(const Memory *memory, size_t first, size_t count)
{
    size_t size = memory->type->size, alignment = device_number(CL_DEVICE_MEM_BASE_ADDR_ALIGN) / 8;
    cl_buffer_region region = {memory->guard + first * size, count * size};
    require(!alignment || region.origin % alignment == 0, "sub-buffers at a finer alignment");
    cl_int error;
    cl_mem slice = clCreateSubBuffer(memory->whole, memory->access, CL_BUFFER_CREATE_TYPE_REGION,
                                     &region, &error);
    check(error, "clCreateSubBuffer");
    return slice;
}

static cl_mem buffer_of(Memory *memory)
{
    if (!memory->object) {
        /* Guard zones would hide an overrun from Oclgrind, which finds more of them itself. */
        prepare(memory, device_lists(CL_DEVICE_NAME, "Oclgrind") ? 0 : 4096);
        create_whole(memory);
        memory->object = memory->guard ? create_slice(memory, 0, memory->count) : memory->whole;
    }
    return memory->object;
}

#ifdef WITH_SLICES
static cl_mem slice_of(Memory *memory, size_t first, size_t count)
{
    buffer_of(memory);
    return create_slice(memory, first, count);
}

#endif
static void read_buffer(Memory *memory)
{
    size_t guard = memory->guard, size = memory->size, written = 0;
    check(clEnqueueReadBuffer(queue, memory->whole, CL_TRUE, 0, size + 2 * guard, memory->bytes, 0,
                              NULL, NULL),
          "clEnqueueReadBuffer");
    for (size_t i = 0, after = guard + size; i < guard; i++, after++)
        written += (memory->bytes[i] != guard_byte(memory, i)) +
                   (memory->bytes[after] != guard_byte(memory, after));
    if (written)
        REPORT("%s: %zu bytes were written out of bounds\n", memory->name, written);
}

#endif
#ifdef WITH_IMAGES
static bool supports_format(const Memory *memory)
{
    cl_image_format formats[1024];
    cl_uint count = 0;
    bool found = clGetSupportedImageFormats(context, memory->access, memory->image.image_type, 1024,
                                            formats, &count) != CL_SUCCESS;
    for (cl_uint i = 0; i < count && i < 1024; i++)
        found |= memcmp(&formats[i], &memory->format, sizeof *formats) == 0;
    return found;
}

static cl_mem image_of(Memory *memory)
{
    if (memory->object)
        return memory->object;
    require(supports_format(memory), "this image format");
    prepare(memory, 0);
    if (memory->image.image_type == CL_MEM_OBJECT_IMAGE1D_BUFFER)
        create_whole(memory);
    memory->image.buffer = memory->whole;
    cl_int error;
    memory->object =
        clCreateImage(context, memory->access | (memory->whole ? 0 : memory->host), &memory->format,
                      &memory->image, memory->whole ? NULL : memory->bytes, &error);
    check(error, "clCreateImage");
    return memory->object;
}

static void read_image(Memory *memory)
{
    check(clEnqueueReadImage(queue, memory->object, CL_TRUE, (size_t[3]){0}, memory->region, 0, 0,
                             memory->bytes, 0, NULL, NULL),
          "clEnqueueReadImage");
}

#endif
static void release(Memory *memory)
{
    if (memory->object && memory->object != memory->whole)
        clReleaseMemObject(memory->object);
    if (memory->whole)
        clReleaseMemObject(memory->whole);
}

#endif
