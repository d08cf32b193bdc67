<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.rubik.Rubik</id>
  <name>Rubik</name>
  <summary>Turn, solve and take apart a Rubik's cube</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>BSD-3-Clause</project_license>
  <developer_name>The Rubik authors</developer_name>
  <description>
    <p>
      A three-dimensional Rubik's cube that you turn with the keyboard or the mouse, with unlimited
      undo. It keeps your position from one start to the next.
    </p>
    <ul>
      <li>Step through macro files and pasted algorithms</li>
      <li>Enter your own cube and get a short or an optimal solution</li>
      <li>Learn the beginner's method and CFOP, drill its cases, and time and review your solves</li>
      <li>Explode the cube to see the mechanism that holds it together</li>
      <li>Calculate with the cube's group</li>
    </ul>
  </description>
  <launchable type="desktop-id">local.rubik.Rubik.desktop</launchable>
  <provides>
    <binary>rubik</binary>
    <binary>rubik-cli</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
