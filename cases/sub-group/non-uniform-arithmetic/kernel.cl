#include "parallel/sub-group.h"

/* The ballot says which lanes are active together, since a driver may split them further. */
kernel void non_uniform_arithmetic_agree(global const int *in, global int *reduce_add,
                                         global int *reduce_xor, global int *reduce_logical_and,
                                         global int *inclusive_mul, global int *exclusive_min,
                                         global int *exclusive_and, global int *first)
{
    GATHER(int, in);
    reduce_add[id] = reduce_xor[id] = reduce_logical_and[id] = 1;
    inclusive_mul[id] = exclusive_min[id] = exclusive_and[id] = first[id] = 1;
    if (lane % 3 == 0)
        return;
    uint4 active = sub_group_ballot(1);
    int sum = 0, parity = 0, none_zero = 1, least = INT_MAX, common = -1, leader = 0;
    uint product = 1;
    for (int i = size - 1; i >= 0; i--) {
        if (!has(active, i))
            continue;
        sum += lanes[i];
        parity ^= lanes[i];
        none_zero &= lanes[i] != 0;
        leader = lanes[i];
        if (i <= lane)
            product *= lanes[i];
        if (i < lane) {
            least = min(least, lanes[i]);
            common &= lanes[i];
        }
    }
    reduce_add[id] = sub_group_non_uniform_reduce_add(x) == sum;
    reduce_xor[id] = sub_group_non_uniform_reduce_xor(x) == parity;
    reduce_logical_and[id] = (sub_group_non_uniform_reduce_logical_and(x) != 0) == none_zero;
    inclusive_mul[id] = sub_group_non_uniform_scan_inclusive_mul((uint)x) == product;
    exclusive_min[id] = sub_group_non_uniform_scan_exclusive_min(x) == least;
    exclusive_and[id] = sub_group_non_uniform_scan_exclusive_and(x) == common;
    first[id] = sub_group_broadcast_first(x) == leader;
}
