// Windows, signal lights and street lamps.

uniform float lights_on;  // 0 by day and 1 at night.

const vec3 warm_light = vec3(1.0, 0.66, 0.32);
