#include "parallel/sub-group.h"

kernel void ballot_agree(global const int *in, global int *bits)
{
    GATHER(int, in);
    uint4 votes = sub_group_ballot(x > 0 ? 4 : 0);
    uint wrong = 0;
    for (uint i = 0; i < 128; i++)
        wrong += has(votes, i) != (i < size && lanes[i] > 0);
    bits[id] = wrong == 0;
}
