kernel void transpose(global const float *matrix, global float *transposed)
{
    size_t column = get_global_id(0), row = get_global_id(1);
    transposed[column * get_global_size(1) + row] = matrix[row * get_global_size(0) + column];
}
