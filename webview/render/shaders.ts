import { HEAT_SHADER } from './heat';
import { MARK_COLOR } from './outline';
import { PLACED_SHADER, PLACING_SHADER } from './placing-shader';

export const VERTEX_SHADER = /* glsl */ `
  ${PLACING_SHADER}

  in vec4 vertexColor;

  out vec2 textureUv;
  centroid out vec2 innerUv;
  out vec4 tint;

  void main() {
    place();
    innerUv = textureUv = uv;
    tint = vertexColor;
  }
`;

export const SphereMode = { none: 0, multiply: 1, add: 2 } as const;

/**
 * Direct3D's fixed pipeline, in gamma space as it was: the lit colour is clamped and then modulates the texture, and
 * the highlight is added last. The lights move with the camera, so no side of a model is ever dark.
 */
export const FRAGMENT_SHADER = /* glsl */ `
  ${PLACED_SHADER}
  ${HEAT_SHADER}

  const float AMBIENT = 0.4;
  const vec4 KEY_LIGHT = vec4(normalize(vec3(-0.35, 0.55, 0.75)), 0.62);
  const vec4 FILL_LIGHT = vec4(normalize(vec3(0.7, -0.1, 0.5)), 0.2);
  const vec3 MARK = vec3(${MARK_COLOR.toArray().join(', ')});
  const float SOLID = 0.99;
  const float INVISIBLE = 0.01;

  uniform vec4 diffuse;
  uniform bool hasVertexColors;
  uniform vec3 emissive;
  uniform vec3 specular;
  uniform float power;
  uniform sampler2D image;
  uniform sampler2D sphereImage;
  uniform int sphereMode;
  uniform bool isTranslucentPass;
  uniform bool showsWeights;
  uniform bool showsSharpPixels;
  // So that a wireframe can be seen on any colour.
  uniform bool isPale;
  uniform bool isMarked;

  in vec2 textureUv;
  // At the edge of a face this stays inside it, where the other would reach a neighbouring pixel of the image.
  centroid in vec2 innerUv;
  in vec4 tint;

  float lightFrom(vec4 light, vec3 normal) {
    return max(dot(normal, light.xyz), 0.0) * light.w;
  }

  // The mipmap is chosen by the true coordinates, as the rounded ones jump.
  vec4 nearestTexel() {
    vec2 size = vec2(textureSize(image, 0));
    return textureGrad(image, (floor(innerUv * size) + 0.5) / size, dFdx(textureUv), dFdy(textureUv));
  }

  void main() {
    vec3 normal = seenNormal();
    vec4 surface = hasVertexColors ? vec4(tint.rgb, tint.a * diffuse.a) : diffuse;
    vec4 texel = showsSharpPixels ? nearestTexel() : texture(image, textureUv);
    float alpha = showsWeights ? 1.0 : surface.a * texel.a;
    if (isHidden() || alpha < INVISIBLE || (alpha < SOLID) != isTranslucentPass) discard;

    vec3 toEye = normalize(-viewPosition);
    float light = AMBIENT + lightFrom(KEY_LIGHT, normal) + lightFrom(FILL_LIGHT, normal);
    if (showsWeights) {
      gl_FragColor = vec4(heat(selectedWeight) * mix(light, 1.0, 0.3), 1.0);
      return;
    }
    vec3 color = clamp(emissive + surface.rgb * light, 0.0, 1.0) * texel.rgb;
    vec3 reflection = texture(sphereImage, vec2(0.5, 0.5) + normal.xy * vec2(0.5, -0.5)).rgb;
    if (sphereMode == ${SphereMode.multiply}) color *= reflection;
    if (sphereMode == ${SphereMode.add}) color += reflection;
    if (power > 0.0) {
      float alignment = max(dot(normal, normalize(KEY_LIGHT.xyz + toEye)), 0.0);
      color += specular * pow(alignment, power) * lightFrom(KEY_LIGHT, normal);
    }
    if (isPale) color = mix(color, vec3(light), 0.6);
    // Thin stripes, light beside dark, show on any colour and leave most of it to be judged.
    float stripe = mod(gl_FragCoord.x + gl_FragCoord.y, 20.0);
    if (isMarked && stripe < 3.0) color = stripe < 2.0 ? MARK : color * 0.5;
    gl_FragColor = vec4(color, isTranslucentPass ? alpha : 1.0);
  }
`;
