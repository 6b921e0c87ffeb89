<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>xparlor.game.michaels</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Michael's Puzzles</name>
  <summary>A solitaire with no foundations</summary>
  <description>
    <p>
      All 52 cards lie face up in seven piles. Move a card, with all that lies on it, onto the next higher card of
      its suit, until four piles run from king to ace. About two deals in five can be won.
    </p>
    <p>
      The game has a modern look and that of its original, and saves after every move. A coach gives hints when you
      ask.
    </p>
  </description>
  <launchable type="desktop-id">xparlor-michaels.desktop</launchable>
  <icon type="stock">xparlor-michaels</icon>
  <categories>
    <category>Game</category>
    <category>CardGame</category>
  </categories>
  <provides>
    <binary>michaels</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
