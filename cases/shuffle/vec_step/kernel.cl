#define STEPS(of, type) \
    (int8)(vec_step(of(type)), vec_step(of(type##2)), vec_step(of(type##3)), \
           vec_step(of(type##4)), vec_step(of(type##8)), vec_step(of(type##16)), 0, 0)
#define TYPE(type) type
#define OPERAND(type) (type)(count++)
#define MEASURE(index, type) \
    of_type[index] = STEPS(TYPE, type); \
    of_operand[index] = STEPS(OPERAND, type)

kernel void steps(global int8 *of_type, global int8 *of_operand, global int *evaluations)
{
    int count = 0;

    MEASURE(0, char);
    MEASURE(1, uchar);
    MEASURE(2, short);
    MEASURE(3, ushort);
    MEASURE(4, int);
    MEASURE(5, uint);
    MEASURE(6, long);
    MEASURE(7, ulong);
    MEASURE(8, float);
    *evaluations = count;
}
