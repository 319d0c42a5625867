// Half a step of an 8-bit colour either way, which hides the steps in a slow gradient.
float dither() { return (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0; }
