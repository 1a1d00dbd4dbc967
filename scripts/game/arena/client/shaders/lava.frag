// Makes the lava's tile flow and pulse.
uniform sampler2D texture;
uniform float time;

const vec2 FRAMES = vec2(4.0, 3.0); // Across and down tiles.png.
const float TURN = 6.2832;

void main() {
    vec2 frame = floor(gl_TexCoord[0].xy * FRAMES);
    vec2 within = fract(gl_TexCoord[0].xy * FRAMES);

    // Whole waves across a tile, so that neighbours still join.
    vec2 flow = 0.05 * sin(within.yx * TURN + time * vec2(1.3, 1.7)) + time * vec2(0.06, 0.03);
    vec2 moved = clamp(fract(within + flow), 0.01, 0.99); // Clear of the frames next door.

    vec3 color = texture2D(texture, (frame + moved) / FRAMES).rgb;
    float pulse = 0.9 + 0.12 * sin(time * 2.0 + color.g * 5.0);
    gl_FragColor = vec4(color * pulse, 1.0) * gl_Color;
}
