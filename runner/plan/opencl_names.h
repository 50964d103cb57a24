/* OpenCL's constants by name, for reading manifests and for messages. */
#pragma once

#include "base/text.h"
#include "values/type.h"

#include <CL/cl.h>

extern const Named opencl_errors[];
extern const Named opencl_image_kinds[]; /* by their manifest keys */
extern const Named opencl_channel_orders[];
extern const Named opencl_channel_types[];
extern const Named opencl_addressing_modes[];
extern const Named opencl_filter_modes[];
extern const Named opencl_access_flags[];
extern const Named opencl_host_flags[];
extern const Named opencl_fp_capabilities[];

/* Valid until the next call. */
const char *opencl_error_name(cl_int error);
/* What one pixel is in host memory, or NULL when the order and type do not go together. */
const Type *opencl_pixel_type(cl_image_format format);
/* How many numbers give the size of that kind of image, its layers included. */
guint opencl_image_rank(cl_mem_object_type kind);
