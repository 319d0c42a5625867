// The camera of the picture being drawn.

uniform mat4 world_from_view;
uniform mat4 view_from_world;
uniform mat4 clip_from_view;
uniform vec3 eye_m;
uniform vec2 picture_px;
uniform float focal_px;
uniform float time_s;

// The point in eye space that lies `depth_m` ahead, at a pixel.
vec3 view_point(vec2 pixel, float depth_m) {
  return vec3((pixel - 0.5 * picture_px) / focal_px, -1.0) * depth_m;
}

// What the depth buffer holds for a point that far ahead, and the reverse.
float window_depth(float depth_m) {
  return 0.5 - 0.5 * clip_from_view[2][2] + 0.5 * clip_from_view[3][2] / depth_m;
}
float metres_ahead(float depth) {
  return clip_from_view[3][2] / (2.0 * depth - 1.0 + clip_from_view[2][2]);
}
