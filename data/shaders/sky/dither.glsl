// Half a step of an 8-bit colour either way, which hides the steps in a slow gradient.
float grain() { return (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0; }

// The same for the scene's target, which needs none if it holds floats.
#ifdef HDR
float dither() { return 0.0; }
#else
float dither() { return grain(); }
#endif
