#include "parallel/sub-group.h"

/* Lane 0 always votes, so that there is a bit to find. */
kernel void ballot_queries_agree(global const int *in, global int *bit_count,
                                 global int *inclusive_scan, global int *exclusive_scan,
                                 global int *find_lsb, global int *find_msb,
                                 global int *bit_extract, global int *inverse_ballot)
{
    GATHER(int, in);
    uint4 votes = sub_group_ballot(lane == 0 || x > 0);
    uint count = 0, before = 0, highest = 0, mine = lane == 0 || x > 0;
    for (uint i = 0; i < size; i++) {
        if (i == 0 || lanes[i] > 0) {
            count++;
            before += i < lane;
            highest = i;
        }
    }
    bit_count[id] = sub_group_ballot_bit_count(votes) == count;
    inclusive_scan[id] = sub_group_ballot_inclusive_scan(votes) == before + mine;
    exclusive_scan[id] = sub_group_ballot_exclusive_scan(votes) == before;
    find_lsb[id] = sub_group_ballot_find_lsb(votes) == 0;
    find_msb[id] = sub_group_ballot_find_msb(votes) == highest;
    bit_extract[id] = (sub_group_ballot_bit_extract(votes, lane) != 0) == mine;
    inverse_ballot[id] = (sub_group_inverse_ballot(votes) != 0) == mine;
}
