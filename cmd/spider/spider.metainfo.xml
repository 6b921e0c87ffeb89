<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>xparlor.game.spider</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Spider Arachnid</name>
  <summary>Spider solitaire, by remote control or by mouse</summary>
  <description>
    <p>
      Build whole suits from king to ace, and remove them until no card is left. You choose the decks, suits, piles
      and deals, and play with the mouse or with the few keys of a remote control.
    </p>
    <p>
      The game has a modern look and that of its original, and saves after every move. A coach gives hints when you
      ask.
    </p>
  </description>
  <launchable type="desktop-id">xparlor-spider.desktop</launchable>
  <icon type="stock">xparlor-spider</icon>
  <categories>
    <category>Game</category>
    <category>CardGame</category>
  </categories>
  <provides>
    <binary>spider</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
