#include "lighting/shadow.glsl"
#include "lighting/tone.glsl"

uniform sampler2DArray skins;

in vec3 texel;
in vec3 in_shade;
in vec3 from_key;
in vec3 from_air;
in vec3 from_glass;
in mat2x3 in_maps;

out vec4 colour;

void main() {
  vec4 skin = texture(skins, texel);
  float lit = SHADOWED == 1 ? key_shadow(in_maps, QUALITY == 2) : 1.0;
  colour = vec4(to_scene(skin.rgb * skin.rgb * (in_shade + lit * from_key) + from_air +
                         skin.a * from_glass),
                1.0);
}
