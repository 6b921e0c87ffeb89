<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>xparlor.game.seahaven</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Seahaven Towers</name>
  <summary>A solitaire with every card in view</summary>
  <description>
    <p>
      All 52 cards lie face up from the start, so nothing is left to luck but the deal. Build down in suit on ten
      piles, park cards on four work stacks, and bring every suit home from the ace up. Nearly nine deals in ten can
      be won.
    </p>
    <p>
      The game has a modern look and that of its original, and saves after every move. A coach gives hints when you
      ask.
    </p>
  </description>
  <launchable type="desktop-id">xparlor-seahaven.desktop</launchable>
  <icon type="stock">xparlor-seahaven</icon>
  <categories>
    <category>Game</category>
    <category>CardGame</category>
  </categories>
  <provides>
    <binary>seahaven</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
