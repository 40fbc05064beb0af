<?xml version="1.0" encoding="UTF-8"?>
<!-- PGN and SGF are known to every desktop already. The extensions cbr and cbl also belong to comic
     books and COBOL, and lib to programmers, so the first bytes decide. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-xqf">
    <comment>Xiangqi game record (XQF)</comment>
    <comment xml:lang="zh_CN">象棋棋谱（XQF）</comment>
    <comment xml:lang="zh_TW">象棋棋譜（XQF）</comment>
    <icon name="io.github.qiyuan.Qiyuan"/>
    <glob pattern="*.xqf"/>
  </mime-type>
  <mime-type type="application/x-ccbridge-record">
    <comment>Xiangqi game record (CCBridge)</comment>
    <comment xml:lang="zh_CN">象棋棋谱（象棋桥）</comment>
    <comment xml:lang="zh_TW">象棋棋譜（象棋橋）</comment>
    <icon name="io.github.qiyuan.Qiyuan"/>
    <glob pattern="*.cbr"/>
    <magic priority="80">
      <match type="string" value="CCBridge Record" offset="0"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-ccbridge-library">
    <comment>Xiangqi game library (CCBridge)</comment>
    <comment xml:lang="zh_CN">象棋棋谱库（象棋桥）</comment>
    <comment xml:lang="zh_TW">象棋棋譜庫（象棋橋）</comment>
    <icon name="io.github.qiyuan.Qiyuan"/>
    <glob pattern="*.cbl"/>
    <magic priority="80">
      <match type="string" value="CCBridgeLibrary" offset="0"/>
      <match type="string" value="CCBridge\x15" offset="0"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-ccbridge-xml">
    <comment>Xiangqi game record (CBF)</comment>
    <comment xml:lang="zh_CN">象棋棋谱（象棋桥 CBF）</comment>
    <comment xml:lang="zh_TW">象棋棋譜（象棋橋 CBF）</comment>
    <icon name="io.github.qiyuan.Qiyuan"/>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.cbf"/>
    <magic priority="80">
      <match type="string" value="&lt;ChineseChessRecord" offset="0:128"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-xiangqi-wxf">
    <comment>Xiangqi game record (WXF)</comment>
    <comment xml:lang="zh_CN">象棋棋谱（WXF）</comment>
    <comment xml:lang="zh_TW">象棋棋譜（WXF）</comment>
    <icon name="io.github.qiyuan.Qiyuan"/>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.wxf"/>
  </mime-type>
  <mime-type type="application/x-dhtmlxq">
    <comment>Xiangqi game record (DhtmlXQ)</comment>
    <comment xml:lang="zh_CN">象棋棋谱（东萍）</comment>
    <comment xml:lang="zh_TW">象棋棋譜（東萍）</comment>
    <icon name="io.github.qiyuan.Qiyuan"/>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ubb"/>
    <glob pattern="*.dhtmlxq"/>
    <glob pattern="*.dpxq"/>
  </mime-type>
  <mime-type type="application/x-xiangqi-fen">
    <comment>Xiangqi position (FEN)</comment>
    <comment xml:lang="zh_CN">象棋局面（FEN）</comment>
    <comment xml:lang="zh_TW">象棋局面（FEN）</comment>
    <icon name="io.github.qiyuan.Qiyuan"/>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.fen"/>
  </mime-type>
  <mime-type type="application/x-gomoku-psq">
    <comment>Gomoku game record (PSQ)</comment>
    <comment xml:lang="zh_CN">五子棋棋谱（PSQ）</comment>
    <comment xml:lang="zh_TW">五子棋棋譜（PSQ）</comment>
    <icon name="io.github.qiyuan.Qiyuan"/>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.psq"/>
  </mime-type>
  <mime-type type="application/x-gomoku-pos">
    <comment>Gomoku position (POS)</comment>
    <comment xml:lang="zh_CN">五子棋局面（POS）</comment>
    <comment xml:lang="zh_TW">五子棋局面（POS）</comment>
    <icon name="io.github.qiyuan.Qiyuan"/>
    <glob pattern="*.pos"/>
  </mime-type>
  <mime-type type="application/x-renlib">
    <comment>Renju library (RenLib)</comment>
    <comment xml:lang="zh_CN">连珠棋谱库（RenLib）</comment>
    <comment xml:lang="zh_TW">連珠棋譜庫（RenLib）</comment>
    <icon name="io.github.qiyuan.Qiyuan"/>
    <magic priority="80">
      <match type="string" value="\xffRenLib\xff" offset="0"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-renju-rif">
    <comment>Renju game database (RIF)</comment>
    <comment xml:lang="zh_CN">连珠对局库（RIF）</comment>
    <comment xml:lang="zh_TW">連珠對局庫（RIF）</comment>
    <icon name="io.github.qiyuan.Qiyuan"/>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.rif"/>
  </mime-type>
</mime-info>
