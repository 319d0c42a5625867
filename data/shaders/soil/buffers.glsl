// The three buffers of the screen-space mesh.
//   depth:  metres ahead; negative on a rock, which the blur leaves alone; 0 where there is none
//   uv:     the grain's texture coordinates; how far it stands clear of the ground; openness
//   normal: the grain's own; its material

const float uv_range_m = 8.0;
const int grain = 0, clod = 1, stone = 2, smear = 3;  // The last is a slab's broad face.

struct Material {
  int soil;
  int kind;
  float tint;  // 0 to 1.
};

float pack_material(Material material) {
  return float(material.soil + 8 * material.kind + 32 * int(7.99 * material.tint)) / 255.0;
}

Material unpack_material(float code) {
  int bits = int(code * 255.0 + 0.5);
  return Material(bits & 7, (bits >> 3) & 3, float(bits >> 5) / 7.0);
}
