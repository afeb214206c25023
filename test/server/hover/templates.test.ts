import { describe, expect, test } from 'vitest';
import { standardNames, standardTemplates } from '../../../core/format/standard-templates';
import { GLOSSARY } from '../../../server/features/hover/glossary';
import { hover, hoverIfAny } from './see';

describe('templates and their members', () => {
  test.each(standardNames)('the glossary explains %s and every member of it', (name) => {
    const members = standardTemplates.find(name)!.members.map((member) => member.name);
    const [summary, meanings = {}] = GLOSSARY[name]();
    expect(Object.keys(meanings)).toEqual(members);
    for (const help of [summary, ...Object.values(meanings)]) expect(help).toMatch(/^[A-Z\d].{5,}\.$/);
    expect(hover(`‸${name} { }`).text).toContain(summary.replaceAll('`', ''));
  });

  test.each([
    ['Mesh { 2; 0.0;0.0;0.0;, 1.0;‸2.0;3.0;; 0;; }', '2.0', /vertices\[1\]\.y · FLOAT.*position.*Y part/s],
    ['Mesh { 0;; 2; 4;0,1,2,3;, 3;0,1,‸7;; }', '7', /faces\[1\]\.faceVertexIndices\[2\] · DWORD.*clockwise/s],
    ['Material { 1.0;1.0;1.0;‸0.5;; 0.0; 0.0;0.0;0.0;; 0.0;0.0;0.0;; }', '0.5', /faceColor\.alpha.*Opacity/s],
    ['texturefilename { "a ‸b.png"; }', '"a b.png"', /filename · STRING.*image file/s],
    ['AnimationKey { 0; ‸0;; }', '0', /nKeys · DWORD.*number of keys/s],
    ['AnimTicksPerSecond {30‸}', '30', /ticks in one second/],
    ['DeclData { 1; ‸2;0;3;0;; 0;; }', '2', /2 means FLOAT3/],
    ['DeclData { 1; 2;0;‸3;0;; 0;; }', '3', /3 means normal/],
    ['FVFData { 258; 1; ‸1065353216; }', '1065353216', /As a float: 1 · In hexadecimal: 0x3F800000/],
    ['Camera { 1.0; ‸2.0; }', '2.0', /Value 2 of the unknown template Camera/],
  ])('%s', (body, on, meaning) => {
    const seen = hover(body);
    expect(seen.on).toBe(on);
    expect(seen.text).toMatch(meaning);
  });

  const spline = 'template Spline { DWORD n; array Vector points[n]; array WORD grid[2][2]; }';

  test("a file's own template gives the path and type", () => {
    const object = 'Spline { 1; 1.0;2.0;3.0;; 1,2,‸3,4; }';
    expect(hover(`${spline} ${object}`).text.trim()).toBe('Spline · grid[2] · WORD');
  });

  test('a template name gives its members, in an object and in its declaration', () => {
    const { text } = hover(`${spline} Spl‸ine { 0;; 1,2,3,4; }`);
    expect(text).toContain('DWORD n\nVector points[n]\nWORD grid[4]');
    expect(hover(spline.replace('Spline', '// a curve\n ‸Spline'))).toMatchObject({ on: 'Spline', text });
    expect(hover('‸mesh { 0;;0;; }').text).toMatch(/^Mesh: A shape.*Vector vertices\[nVertices\].*position/s);
    expect(hover('‸Camera { }').text).toContain('unknown template');
  });

  test('a redeclared template keeps the meanings only of members that are still the same', () => {
    expect(hover('template Coords2d { FLOAT s; FLOAT t; } Coords2d { 0.0; ‸1.0; }').text).toMatch(/t · .*top/s);
    expect(hover('template Coords2d { STRING s; } Coords2d { ‸"a"; }').text.trim()).toBe('Coords2d · s · STRING');
  });

  test.each([
    'Frame A { // no‸te\n }',
    'Vector { 1.0; ‸ 2.0; 3.0; }',
    'Vector { 1.0; // ‸5\n2.0; 3.0; }',
    'Frame { ‸}',
  ])('nothing is said of %j', (body) => {
    expect(hoverIfAny(body)).toBeUndefined();
  });
});
