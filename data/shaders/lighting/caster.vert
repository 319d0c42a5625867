uniform mat4 osg_ModelViewProjectionMatrix;

layout(location = 0) in vec4 position;

void main() { gl_Position = osg_ModelViewProjectionMatrix * vec4(position.xyz, 1.0); }
