/* CPU drivers turn a guard into bounds for their loop over the items of a group. That needs a
 * kernel with nothing outside the guard, so each has its own. The launch's offset is 3. */
#define GUARDED(name, condition)                 \
    kernel void name(global int *ran, int limit) \
    {                                            \
        int id = get_global_id(0);               \
        if (condition)                           \
            ran[id - 3] += 1;                    \
    }

GUARDED(below_argument, id < limit)
GUARDED(below_negative, id - 30 < -limit)
GUARDED(above_negative, id > -limit)
GUARDED(negated_id, -id + limit >= 0)
GUARDED(window, id >= 11 && id <= limit)
GUARDED(outside_window, id < 11 || id > limit)
GUARDED(unsigned_wrap, (uint)(id - limit) < 10u)
GUARDED(equal, id == limit)
GUARDED(scaled, 3 * id < 2 * limit + 1)
GUARDED(narrowed, (char)(id + 100) > limit)
GUARDED(up_to_the_largest, get_global_id(0) <= (size_t)(20 - limit))
GUARDED(local_and_group, 5 - 5 * (int)get_group_id(0) - (int)get_local_id(0) >= 0)
