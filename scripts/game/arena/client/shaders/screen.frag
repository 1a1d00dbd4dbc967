// Darkens the corners, reddens them when the hero is hurt, and drains the colour while the hero is dead.
uniform sampler2D texture;
uniform float hurt;
uniform float gloom;

void main() {
    vec3 color = texture2D(texture, gl_TexCoord[0].xy).rgb;
    float edge = smoothstep(0.3, 0.8, distance(gl_TexCoord[0].xy, vec2(0.5)));
    color = mix(color * (1.0 - 0.45 * edge), vec3(0.7, 0.02, 0.05), 0.8 * hurt * edge);
    float gray = dot(color, vec3(0.3, 0.59, 0.11));
    gl_FragColor = vec4(mix(color, vec3(gray), 0.9 * gloom), 1.0);
}
