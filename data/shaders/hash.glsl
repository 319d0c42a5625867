// Three numbers from 0 to 1 for a key.
vec3 hash3(uint key) {
  key = (key ^ (key >> 16u)) * 0x7feb352du;
  key = (key ^ (key >> 15u)) * 0x846ca68bu;
  key ^= key >> 16u;
  return vec3(ivec3(uvec3(key, key >> 10u, key >> 20u) & 1023u)) / 1023.0;
}

vec3 hash3(ivec3 cell, uint seed) {
  return hash3(uint(cell.x * 73856093 + cell.y * 19349663 + cell.z * 83492791) + seed);
}

mat3 random_rotation(uint seed) {
  vec3 x = normalize(hash3(seed + 101u) - 0.4999);
  vec3 y = normalize(cross(x, hash3(seed + 211u) - 0.4998));
  return mat3(x, y, cross(x, y));
}
