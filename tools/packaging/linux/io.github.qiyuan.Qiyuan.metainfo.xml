<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.github.qiyuan.Qiyuan</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT AND GPL-2.0-only</project_license>
  <name>Qiyuan</name>
  <name xml:lang="zh-CN">棋苑</name>
  <name xml:lang="zh-TW">棋苑</name>
  <summary>Play and study xiangqi and gomoku</summary>
  <summary xml:lang="zh-CN">下象棋、五子棋，打谱复盘</summary>
  <summary xml:lang="zh-TW">下象棋、五子棋，打譜覆盤</summary>
  <description>
    <p>Play xiangqi (Chinese chess) and gomoku against the computer at ten levels, against a friend
      at the same screen, or over the local network. A coach reviews your games and sets puzzles.
      Records in the common formats open with their branches and comments.</p>
    <p xml:lang="zh-CN">象棋和五子棋，可以挑战十个级别的电脑，也可以和朋友同屏或通过局域网对弈。教练帮你复盘、出题。常见格式的棋谱都能打开，变着和注释一并保留。</p>
    <p xml:lang="zh-TW">象棋和五子棋，可以挑戰十個等級的電腦，也可以和朋友同機或透過區域網路對弈。教練幫你覆盤、出題。常見格式的棋譜都能開啟，變著和註解一併保留。</p>
  </description>
  <developer_name>The Qiyuan developers</developer_name>
  <launchable type="desktop-id">io.github.qiyuan.Qiyuan.desktop</launchable>
  <translation type="gettext">qiyuan</translation>
  <provides>
    <binary>qiyuan</binary>
    <binary>qiyuan-cli</binary>
    <binary>qiyuan-engine</binary>
    <mediatype>application/vnd.chess-pgn</mediatype>
    <mediatype>application/x-go-sgf</mediatype>
    <mediatype>application/x-xqf</mediatype>
    <mediatype>application/x-ccbridge-record</mediatype>
    <mediatype>application/x-ccbridge-library</mediatype>
    <mediatype>application/x-ccbridge-xml</mediatype>
    <mediatype>application/x-xiangqi-wxf</mediatype>
    <mediatype>application/x-dhtmlxq</mediatype>
    <mediatype>application/x-xiangqi-fen</mediatype>
    <mediatype>application/x-gomoku-psq</mediatype>
    <mediatype>application/x-gomoku-pos</mediatype>
    <mediatype>application/x-renlib</mediatype>
    <mediatype>application/x-renju-rif</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="0.2.0" date="2026-12-29"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
