<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mazelink">
    <comment>Mazelink board</comment>
    <comment xml:lang="zh_CN">Mazelink 棋盘</comment>
    <comment xml:lang="zh_TW">Mazelink 棋盤</comment>
    <sub-class-of type="text/plain"/>
    <icon name="mazelink"/>
    <!-- Other programs use .ron too, so the content decides and there is no glob. -->
    <magic priority="60">
      <match type="string" value="Mazelink(" offset="0"/>
    </magic>
  </mime-type>
</mime-info>
