uniform sampler2DArray skins;

in vec3 texel;

void main() {
  if (texture(skins, texel).a < 0.4) discard;
}
