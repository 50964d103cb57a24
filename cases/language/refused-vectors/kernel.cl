/* Each variant adds one mistake to a program that builds without it. */
kernel void valid(global int4 *out)
{
#if defined(implicit_conversion)
    *out = (float4)(1.0f);
#elif defined(cast_between_vectors)
    *out = (int4)((uint4)(1));
#elif defined(scalar_of_higher_rank)
    *out = *out + 1.5f;
#elif defined(literal_too_short)
    *out = (int4)(1, 2, 3);
#elif defined(component_out_of_range)
    out->x = out->lo.z;
#elif defined(repeated_target)
    out->xx = (int2)(1, 2);
#elif defined(mixed_notation)
    out->lo = out->xs1;
#elif defined(address_of_component)
    global int *lane = &out->x;
#elif defined(as_type_of_other_size)
    out->x = as_int(out->lo);
#endif
    *out = 1;
}
