// Darkens the picture, except round the hero and the torches, and reddens its edges when the hero is hurt.

const int torchCount = 6;
const vec3 gloom = vec3(0.36, 0.38, 0.52);
const vec3 lantern = vec3(0.85, 0.76, 0.55);
const vec3 flame = vec3(1.9, 1.3, 0.7);

uniform sampler2D texture;
uniform vec2 resolution;
uniform float time;
uniform float viewHeight;          // In metres.
uniform vec2 torches[torchCount];  // In metres from the middle of the picture.
uniform float hurt;                // From 0 to 1.

// 1 at a light, falling smoothly to 0 at `radius`.
float glow(vec2 offset, float radius) {
    float nearness = max(0.0, 1.0 - dot(offset, offset) / (radius * radius));
    return nearness * nearness;
}

void main() {
    vec2 fromMiddle = gl_FragCoord.xy / resolution - 0.5;
    vec2 place = fromMiddle * vec2(resolution.x / resolution.y, 1.0) * viewHeight;

    float firelight = 0.0;
    for (int i = 0; i < torchCount; i++) firelight += glow(place - torches[i], 3.8);
    float flicker = 0.85 + 0.1 * sin(time * 9.0 + place.x * 0.5) * sin(time * 5.3);
    vec3 light = mix(gloom + lantern * glow(place, 11.0), flame, min(firelight, 1.0) * flicker);

    vec3 color = texture2D(texture, gl_TexCoord[0].xy).rgb * light;
    float edge = smoothstep(0.3, 0.75, length(fromMiddle));
    gl_FragColor = vec4(mix(color, vec3(0.6, 0.0, 0.03), 0.7 * hurt * edge), 1.0);
}
