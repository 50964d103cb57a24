#include "parallel/sub-group.h"

/* Each item looks at what all the items of its group were told. */
kernel void ids_agree(global int *size_is_members, global int *size_within_max,
                      global int *lane_is_unique, global int *count_is_leaders,
                      global int *enqueued_count, global int *same_in_all_items)
{
    local uint4 told[MAX_GROUP];
    uint id = get_global_linear_id(), count = get_local_size(0) * get_local_size(1);
    uint4 mine = (uint4)(get_sub_group_id(), get_sub_group_local_id(), get_num_sub_groups(),
                         get_max_sub_group_size());
    told[get_local_linear_id()] = mine;
    barrier(CLK_LOCAL_MEM_FENCE);
    uint members = 0, twins = 0, leaders = 0, dissenters = 0;
    for (uint i = 0; i < count; i++) {
        members += told[i].x == mine.x;
        twins += all(told[i].xy == mine.xy);
        leaders += told[i].y == 0;
        dissenters += any(told[i].zw != mine.zw);
    }
    size_is_members[id] = get_sub_group_size() == members;
    size_within_max[id] = members <= mine.w;
    lane_is_unique[id] = twins == 1 && mine.y < members;
    count_is_leaders[id] = mine.z == leaders && mine.x < leaders;
    enqueued_count[id] = get_enqueued_num_sub_groups() == leaders;
    same_in_all_items[id] = dissenters == 0;
}
