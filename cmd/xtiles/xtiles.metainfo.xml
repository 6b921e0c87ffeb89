<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>xparlor.game.xtiles</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>X-Tiles</name>
  <summary>Zap groups of tiles until none is left</summary>
  <description>
    <p>
      Zap a group of touching tiles of one colour, and those above fall into the gap. A larger group scores far
      more, and a clear board earns a bonus. You choose the size of the board and the number of colours.
    </p>
    <p>
      The game has a modern look and that of its original, and saves after every move. A coach gives hints when you
      ask.
    </p>
  </description>
  <launchable type="desktop-id">xparlor-xtiles.desktop</launchable>
  <icon type="stock">xparlor-xtiles</icon>
  <categories>
    <category>Game</category>
    <category>LogicGame</category>
  </categories>
  <provides>
    <binary>xtiles</binary>
    <binary>X-Tiles</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
