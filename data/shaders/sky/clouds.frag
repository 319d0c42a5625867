uniform sampler2D cloud_map;

in vec3 on_layer;
in vec4 shown;
out vec4 colour;

void main() { colour = vec4(shown.rgb, shown.a * texture(cloud_map, on_layer.xy / on_layer.z).r); }
