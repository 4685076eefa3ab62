import { strToU8, zipSync } from 'fflate';
import { titleOf, type SolvedDesign } from '../design.js';
import { assignmentPage } from './markup.js';

const MANIFEST = `<manifest identifier="flood-it-5x5" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title/>
      <item identifier="puzzle" identifierref="page" isvisible="true">
        <title/>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>`;

/** A SCORM 1.2 zip. The course system keeps the run, so the browser does not. */
export function scormPackage(solved: SolvedDesign): Uint8Array<ArrayBuffer> {
  const page = assignmentPage(solved, 'course');
  const files = {
    'imsmanifest.xml': strToU8(manifest(titleOf(solved))),
    'index.html': strToU8(page),
  };
  return new Uint8Array(zipSync(files));
}

function manifest(title: string): string {
  const xml = new DOMParser().parseFromString(MANIFEST, 'application/xml');
  // XML has no way to write these characters, escaped or not.
  const text = title.replace(/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu, ' ');
  for (const element of xml.querySelectorAll('title')) element.textContent = text;
  return `<?xml version="1.0" encoding="UTF-8"?>\n${new XMLSerializer().serializeToString(xml)}\n`;
}
