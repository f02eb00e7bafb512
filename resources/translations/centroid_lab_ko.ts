<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ko" sourcelanguage="en">
 <context>
  <name>CentroidLab</name>
  <message>
   <location filename="../../gui/canvas/arrows.py" />
   <source>The {n} heaviest of {m:,} columns</source>
   <translation>열 {m:,}개 중 가중치가 큰 {n}개</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/arrows.py" />
   <source>Where a column rises</source>
   <translation>열의 값이 커지는 방향</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/canvas.py" />
   <source>New row</source>
   <translation>새 행</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/cloud.py" />
   <source>Pixels</source>
   <translation>픽셀</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/color_box.py" />
   <source>Steadiness</source>
   <translation>안정성</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/color_box.py" />
   <source>Uncertainty</source>
   <translation>불확실성</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/color_box.py" />
   <source>Cluster</source>
   <translation>군집</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/color_box.py" />
   <source>Silhouette</source>
   <translation>실루엣</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/color_box.py" />
   <source>Changes sides</source>
   <translation>소속 변경</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/color_box.py" />
   <source>How often a row is parted from its cluster in the resamples.</source>
   <translation>재표본에서 행이 자기 군집을 벗어나는 빈도입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/color_box.py" />
   <source>Run to the end to see how stable the clusters are.</source>
   <translation>끝까지 실행하면 군집이 얼마나 안정적인지 알 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/column_key.py" />
   <source>Other values</source>
   <translation>기타 값</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/column_key.py" />
   <source>Missing</source>
   <translation>결측값</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/edges.py" />
   <source>Link between clusters</source>
   <translation>군집 사이의 간선</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/edges.py" />
   <source>Link</source>
   <translation>간선</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/line_keys.py" />
   <source>Legend of the lines</source>
   <translation>선 범례</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/outlier_panel.py" />
   <source>They do not shape the clusters, but count in sizes and means.</source>
   <translation>군집 형성에는 쓰이지 않지만 크기와 평균에는 포함됩니다.</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/outlier_panel.py" />
   <source>{value} (median {median})</source>
   <translation>{value} (중앙값 {median})</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/outlier_panel.py" />
   <source>OUTLIERS</source>
   <translation>이상치</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/outlier_panel.py" />
   <source>Leave out {n:,} {n:row|rows}</source>
   <translation>{n:,}개 행 제외</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/outlier_panel.py" />
   <source>{n:,} {n:outlier is|outliers are} left out.</source>
   <translation>이상치 {n:,}개를 제외했습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/outlier_panel.py" />
   <source>Outliers</source>
   <translation>이상치</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/outlier_panel.py" />
   <source>All</source>
   <translation>전체</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/outlier_panel.py" />
   <source>Tick the rows to leave out.</source>
   <translation>제외할 행을 체크하세요.</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/outlier_panel.py" />
   <source>Put them back</source>
   <translation>다시 포함</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/plot.py" />
   <source>Canvas</source>
   <translation>캔버스</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/plot_page.py" />
   <source>Colors of the points</source>
   <translation>점의 색</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/plot_page.py" />
   <source>Plot</source>
   <translation>플롯</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/readout.py" />
   <source>Center {c}</source>
   <translation>중심 {c}</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/readout.py" />
   <source>Center {c} · {n:,} {n:point|points}</source>
   <translation>중심 {c} · 점 {n:,}개</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/readout.py" />
   <source>Outlier</source>
   <translation>이상치</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/readout.py" />
   <source>changes sides {share:.0%}</source>
   <translation>소속 변경 {share:.0%}</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/readout.py" />
   <source>cluster {c}</source>
   <translation>군집 {c}</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/readout.py" />
   <source>probability {p:.1%}</source>
   <translation>확률 {p:.1%}</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/readout.py" />
   <source>missing</source>
   <translation>결측</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>None</source>
   <translation>없음</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>Selected rows</source>
   <translation>선택한 행</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>Typical and outlying</source>
   <translation>전형적인 행과 먼 행</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>All rows</source>
   <translation>모든 행</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>Color the points by</source>
   <translation>점 색상 기준</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>Rows that are named on the plot</source>
   <translation>그래프에 이름을 표시할 행</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>Review the outliers, and leave them out</source>
   <translation>이상치를 검토하고 제외합니다</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>{n:,} {n:outlier|outliers}</source>
   <translation>이상치 {n:,}개</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>Above {n:,} rows, select those to name.</source>
   <translation>{n:,}행을 넘으면 이름을 표시할 행을 선택하세요.</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>Color</source>
   <translation>색상</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_bar.py" />
   <source>Names</source>
   <translation>이름</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_finder.py" />
   <source>Type part of a row's name, or its number</source>
   <translation>행 이름의 일부나 행 번호를 입력하세요</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_finder.py" />
   <source>Left out</source>
   <translation>제외한 행</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_finder.py" />
   <source>Find a row</source>
   <translation>행 찾기</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_finder.py" />
   <source>Type a row's number</source>
   <translation>행 번호를 입력하세요</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_finder.py" />
   <source>Select all {n:,} matches</source>
   <translation>일치하는 {n:,}개 행 모두 선택</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_finder.py" />
   <source>No row matches.</source>
   <translation>일치하는 행이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_labels.py" />
   <source>Zoom in to see the names.</source>
   <translation>확대하면 이름이 보입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_labels.py" />
   <source>Bold: typical. Plain: outlying.</source>
   <translation>굵게: 전형적인 행, 보통: 먼 행</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/row_labels.py" />
   <source>{n:,} {n:name does|names do} not fit.</source>
   <translation>이름 {n:,}개는 자리가 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/selection_bar.py" />
   <source>No row is selected.</source>
   <translation>선택한 행이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/selection_bar.py" />
   <source>No row is left out.</source>
   <translation>제외한 행이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/selection_bar.py" />
   <source>{n:,} {n:row|rows} selected</source>
   <translation>{n:,}개 행 선택됨</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/snapshot.py" />
   <source>Not selected</source>
   <translation>선택되지 않음</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/snapshot.py" />
   <source>Apart from its class</source>
   <translation>클래스와 불일치</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/snapshot.py" />
   <source>Changed cluster</source>
   <translation>군집이 바뀜</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/snapshot.py" />
   <source>In no resample</source>
   <translation>어느 재표본에도 없음</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Drag a center to move it. Right-click removes it.</source>
   <translation>중심은 드래그로 옮기고 오른쪽 클릭으로 지웁니다.</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Right-drag pans.</source>
   <translation>오른쪽 드래그로 화면을 옮깁니다.</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Click to add a point.</source>
   <translation>클릭하여 점을 추가하세요.</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Click a point, or draw around several. Ctrl adds more.</source>
   <translation>점을 클릭하거나 둘러 그리세요. Ctrl 키로 추가합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Click where a new row would lie.</source>
   <translation>새 행이 놓일 곳을 클릭하세요.</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>There is nothing to show.</source>
   <translation>표시할 내용이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Plot three principal components in place of three columns</source>
   <translation>열 세 개 대신 주성분 세 개를 그립니다</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Brush size</source>
   <translation>브러시 크기</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Right-drag turns.</source>
   <translation>오른쪽 드래그로 회전합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>none</source>
   <translation>없음</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Components</source>
   <translation>주성분</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Painting needs two clustered columns.</source>
   <translation>점을 그리려면 군집화하는 열 두 개가 필요합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Arrows are for the PCA views.</source>
   <translation>화살표는 PCA 보기에서만 쓸 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Column on the {axis} axis</source>
   <translation>{axis}축의 열</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Drag to turn.</source>
   <translation>드래그하여 회전하세요.</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/toolbar.py" />
   <source>Diamonds are outliers. Far ones are drawn at the edge.</source>
   <translation>마름모는 이상치입니다. 먼 것은 가장자리에 그립니다.</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/tools.py" />
   <source>Centers</source>
   <translation>중심</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/tools.py" />
   <source>Click to place a center</source>
   <translation>클릭하여 중심을 배치합니다</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/view_notes.py" />
   <source>The weights apply to the columns after scaling, less their means.</source>
   <translation>가중치는 스케일링한 뒤 평균을 뺀 열에 적용됩니다.</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/view_notes.py" />
   <source>PC{number} = {formula}</source>
   <translation>PC{number} = {formula}</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/view_notes.py" />
   <source>It has not finished unfolding.</source>
   <translation>지도가 아직 다 펼쳐지지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/canvas/view_notes.py" />
   <source>About this view</source>
   <translation>이 보기에 대한 설명</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;File</source>
   <translation>파일(&amp;F)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Edit</source>
   <translation>편집(&amp;E)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Run</source>
   <translation>실행(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;View</source>
   <translation>보기(&amp;V)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Lessons</source>
   <translation>레슨(&amp;L)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Langua&amp;ge</source>
   <translation>언어(&amp;G)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Help</source>
   <translation>도움말(&amp;H)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Open…</source>
   <translation>열기(&amp;O)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Open a table or a project</source>
   <translation>표 또는 프로젝트 열기</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Open &amp;recent</source>
   <translation>최근 파일 열기(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Back to the previous work</source>
   <translation>이전 작업으로 돌아가기(&amp;B)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;How the file was read…</source>
   <translation>파일을 읽은 방식(&amp;H)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Choose a &amp;data set…</source>
   <translation>데이터 세트 선택(&amp;D)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;New blank sheet</source>
   <translation>새 빈 시트(&amp;N)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Start empty and paint points</source>
   <translation>빈 시트에 점을 그립니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Save</source>
   <translation>저장(&amp;S)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Save &amp;as…</source>
   <translation>다른 이름으로 저장(&amp;A)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Export the labeled table…</source>
   <translation>레이블이 붙은 표 내보내기(&amp;E)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>…with the distance to e&amp;very center</source>
   <translation>…모든 중심까지의 거리 포함(&amp;V)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Label another file…</source>
   <translation>다른 파일에 레이블 붙이기(&amp;L)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Export a &amp;figure…</source>
   <translation>그림 내보내기(&amp;F)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Export an an&amp;imation…</source>
   <translation>애니메이션 내보내기(&amp;I)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Export a re&amp;port or slides…</source>
   <translation>보고서 또는 슬라이드 내보내기(&amp;P)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Export a P&amp;ython script…</source>
   <translation>Python 스크립트 내보내기(&amp;Y)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Quit</source>
   <translation>끝내기(&amp;Q)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Undo</source>
   <translation>실행 취소(&amp;U)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Redo</source>
   <translation>다시 실행(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Copy</source>
   <translation>복사(&amp;C)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Copy the selected cells, or the results</source>
   <translation>선택한 셀이나 결과를 복사합니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Copy the &amp;figure</source>
   <translation>그림 복사(&amp;F)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Paste a table</source>
   <translation>표 붙여넣기(&amp;P)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Delete</source>
   <translation>삭제(&amp;D)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>C&amp;lear the placed centers</source>
   <translation>배치한 중심 지우기(&amp;L)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Find a ro&amp;w…</source>
   <translation>행 찾기(&amp;W)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Leave the selected rows &amp;out</source>
   <translation>선택한 행 제외(&amp;O)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Put left-out rows &amp;back</source>
   <translation>제외한 행 다시 포함(&amp;B)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>List the selected rows in the &amp;table</source>
   <translation>선택한 행을 표에 나열(&amp;T)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Select &amp;none</source>
   <translation>선택 해제(&amp;N)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Spray</source>
   <translation>스프레이</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Drag to spray points</source>
   <translation>드래그하여 점을 뿌립니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Point</source>
   <translation>점</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Click to add one point</source>
   <translation>클릭하여 점을 하나 추가합니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Erase</source>
   <translation>지우개</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Drag to erase points</source>
   <translation>드래그하여 점을 지웁니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Select</source>
   <translation>선택</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Draw around rows to select them</source>
   <translation>행 주위를 둘러 그려 선택합니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Click to see which cluster a new row would join</source>
   <translation>클릭하여 새 행이 어느 군집에 속할지 확인합니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Play</source>
   <translation>재생</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Assign points</source>
   <translation>점 할당</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Step &amp;back</source>
   <translation>이전 단계(&amp;B)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Run to the &amp;end</source>
   <translation>끝까지 실행(&amp;E)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Rewind</source>
   <translation>처음으로(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Improve</source>
   <translation>개선(&amp;I)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Find the groups</source>
   <translation>그룹 찾기(&amp;F)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>…with the present &amp;k</source>
   <translation>…현재 k 유지(&amp;K)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Pin this run</source>
   <translation>이 실행 고정</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Compare the &amp;pinned results</source>
   <translation>고정한 결과 비교(&amp;P)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Play the pinned k-means runs in &amp;step</source>
   <translation>고정한 k-평균 실행 동시 재생(&amp;S)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Live: the result follows a drag</source>
   <translation>실시간: 드래그에 따라 결과 갱신(&amp;L)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Cancel</source>
   <translation>취소(&amp;C)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Plot p&amp;age</source>
   <translation>플롯 페이지(&amp;A)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Show the points</source>
   <translation>점을 표시합니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Columns page</source>
   <translation>열 페이지(&amp;C)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Se&amp;gments page</source>
   <translation>세그먼트 페이지(&amp;G)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Co&amp;mpare page</source>
   <translation>비교 페이지(&amp;M)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Arro&amp;ws for the columns</source>
   <translation>열의 화살표(&amp;W)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Fit to the data</source>
   <translation>데이터에 맞추기(&amp;F)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Zoom &amp;in</source>
   <translation>확대(&amp;I)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Zoom &amp;out</source>
   <translation>축소(&amp;O)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Voronoi &amp;regions</source>
   <translation>보로노이 영역(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Li&amp;nes to the centers</source>
   <translation>중심 연결선(&amp;N)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Trails</source>
   <translation>이동 궤적(&amp;T)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Color the points by sil&amp;houette</source>
   <translation>점을 실루엣으로 색칠(&amp;H)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Results &amp;pane</source>
   <translation>결과 창(&amp;P)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Show or hide the results</source>
   <translation>결과를 표시하거나 숨깁니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Colors of the &amp;system</source>
   <translation>시스템 색상(&amp;S)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Light</source>
   <translation>밝게(&amp;L)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Dark</source>
   <translation>어둡게(&amp;D)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Open a lesson file…</source>
   <translation>레슨 파일 열기(&amp;O)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>As the &amp;system</source>
   <translation>시스템 언어(&amp;S)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;Mouse and keys</source>
   <translation>마우스와 키보드(&amp;M)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>&amp;About Centroid Lab</source>
   <translation>Centroid Lab 정보(&amp;A)</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Reopen it as you left it</source>
   <translation>떠날 때의 상태로 다시 엽니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>See what was understood, and correct it</source>
   <translation>파일이 어떻게 해석되었는지 확인하고 고칩니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Save the data, settings and result as a project</source>
   <translation>데이터, 설정, 결과를 프로젝트로 저장합니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Give the rows of another file these clusters</source>
   <translation>다른 파일의 행을 이 군집들에 할당합니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Remove the center or the rows</source>
   <translation>중심 또는 행을 삭제합니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Leave out</source>
   <translation>제외</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Put back</source>
   <translation>다시 포함</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>List them</source>
   <translation>목록 보기</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Clear</source>
   <translation>선택 해제</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Space</source>
   <translation>Space</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>One half-step forward</source>
   <translation>반 단계 앞으로</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Search on from the end of this run for a lower inertia</source>
   <translation>이 실행이 끝난 곳에서 더 낮은 관성을 계속 찾습니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Try the methods, and use the one that fits the data best</source>
   <translation>여러 방법을 시도하고 데이터에 가장 잘 맞는 것을 사용합니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Find as many groups as k is now. Otherwise their number is chosen too</source>
   <translation>현재 k만큼의 그룹을 찾습니다. 끄면 그룹 수도 함께 고릅니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Keep this run, to compare it with others</source>
   <translation>다른 실행과 비교할 수 있도록 이 실행을 보관합니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Show the pinned runs side by side</source>
   <translation>고정한 실행을 나란히 표시합니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Compare</source>
   <translation>비교</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>See and change how each column is used</source>
   <translation>각 열이 어떻게 쓰이는지 보고 바꿉니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Columns</source>
   <translation>열</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Compare, name and merge the segments</source>
   <translation>세그먼트를 비교하고 이름을 붙이고 병합합니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Segments</source>
   <translation>세그먼트</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Compare the methods, or pinned results</source>
   <translation>방법 또는 고정한 결과를 비교합니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Plot two columns</source>
   <translation>열 두 개를 그립니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Plot two principal components</source>
   <translation>주성분 두 개를 그립니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Plot three columns or components</source>
   <translation>열 또는 주성분 세 개를 그립니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Map all the columns, with similar rows together</source>
   <translation>모든 열을 사용해 비슷한 행끼리 모이는 지도를 그립니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Show which way each column rises. The 10 longest arrows are drawn</source>
   <translation>각 열의 값이 커지는 방향을 보여 줍니다. 가장 긴 화살표 10개를 그립니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/actions.py" />
   <source>Arrows</source>
   <translation>화살표</translation>
  </message>
  <message>
   <location filename="../../gui/common/document_controller.py" />
   <source>Cancel</source>
   <translation>취소</translation>
  </message>
  <message>
   <location filename="../../gui/common/document_controller.py" />
   <source>Centroid Lab project</source>
   <translation>Centroid Lab 프로젝트</translation>
  </message>
  <message>
   <location filename="../../gui/common/document_controller.py" />
   <source>Save the project</source>
   <translation>프로젝트 저장</translation>
  </message>
  <message>
   <location filename="../../gui/common/document_controller.py" />
   <source>Save a &amp;copy…</source>
   <translation>사본 저장(&amp;C)…</translation>
  </message>
  <message>
   <location filename="../../gui/common/document_controller.py" />
   <source>&amp;Replace it</source>
   <translation>바꾸기(&amp;R)</translation>
  </message>
  <message>
   <location filename="../../gui/common/document_controller.py" />
   <source>Save your work on “{name}”?</source>
   <translation>“{name}”의 작업 내용을 저장하시겠습니까?</translation>
  </message>
  <message>
   <location filename="../../gui/common/document_controller.py" />
   <source>Replacing it would lose those changes.</source>
   <translation>바꾸면 그 변경 내용이 사라집니다.</translation>
  </message>
  <message>
   <location filename="../../gui/common/document_controller.py" />
   <source>&amp;Don't save</source>
   <translation>저장 안 함(&amp;D)</translation>
  </message>
  <message>
   <location filename="../../gui/common/figure.py" />
   <source>Cluster {n}</source>
   <translation>군집 {n}</translation>
  </message>
  <message>
   <location filename="../../gui/common/figure.py" />
   <source>Never</source>
   <translation>없음</translation>
  </message>
  <message>
   <location filename="../../gui/common/file_dialogs.py" />
   <source>Excel workbook</source>
   <translation>Excel 통합 문서</translation>
  </message>
  <message>
   <location filename="../../gui/common/file_dialogs.py" />
   <source>CSV table</source>
   <translation>CSV 표</translation>
  </message>
  <message>
   <location filename="../../gui/common/file_dialogs.py" />
   <source>Tables and projects</source>
   <translation>표 및 프로젝트</translation>
  </message>
  <message>
   <location filename="../../gui/common/file_dialogs.py" />
   <source>Tables</source>
   <translation>표</translation>
  </message>
  <message>
   <location filename="../../gui/common/file_dialogs.py" />
   <source>&amp;Look in:</source>
   <translation>찾는 위치(&amp;L):</translation>
  </message>
  <message>
   <location filename="../../gui/common/file_dialogs.py" />
   <source>Files of &amp;type:</source>
   <translation>파일 형식(&amp;T):</translation>
  </message>
  <message>
   <location filename="../../gui/common/file_dialogs.py" />
   <source>All files</source>
   <translation>모든 파일</translation>
  </message>
  <message>
   <location filename="../../gui/common/messages.py" />
   <source>No such file or directory</source>
   <translation>파일이나 폴더가 없습니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/messages.py" />
   <source>Permission denied</source>
   <translation>접근이 거부되었습니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/messages.py" />
   <source>No space left on device</source>
   <translation>디스크 공간이 부족합니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/messages.py" />
   <source>Read-only file system</source>
   <translation>읽기 전용 위치입니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/messages.py" />
   <source>Is a directory</source>
   <translation>폴더입니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/messages.py" />
   <source>Row {n:,}</source>
   <translation>{n:,}번 행</translation>
  </message>
  <message>
   <location filename="../../gui/common/narration.py" />
   <source>Points that fall on one spot are drawn fanned out around it.</source>
   <translation>한곳에 겹친 점은 그 주위로 펼쳐 그립니다.</translation>
  </message>
  <message>
   <location filename="../../gui/common/narration.py" />
   <source>{k:,} {k:center|centers} placed. Assign the points, or press Play</source>
   <translation>중심 {k:,}개를 배치했습니다. 점 할당이나 재생을 누르세요</translation>
  </message>
  <message>
   <location filename="../../gui/common/narration.py" />
   <source>Preview of k = {k:,}</source>
   <translation>k = {k:,} 미리 보기</translation>
  </message>
  <message>
   <location filename="../../gui/common/narration.py" />
   <source>The new row would be noise</source>
   <translation>새 행은 잡음이 됩니다</translation>
  </message>
  <message>
   <location filename="../../gui/common/narration.py" />
   <source>The new row joins cluster {c}: {name}</source>
   <translation>새 행이 속하는 군집은 {c}번입니다: {name}</translation>
  </message>
  <message>
   <location filename="../../gui/common/narration.py" />
   <source>Finished</source>
   <translation>완료</translation>
  </message>
  <message>
   <location filename="../../gui/common/narration.py" />
   <source>Click to place the starting centers, or press Play</source>
   <translation>클릭하여 초기 중심을 배치하거나 재생을 누르세요</translation>
  </message>
  <message>
   <location filename="../../gui/common/narration.py" />
   <source>{n:,} of {k:,} centers placed. Click again, or press Play</source>
   <translation>중심 {k:,}개 중 {n:,}개 배치. 더 클릭하거나 재생을 누르세요</translation>
  </message>
  <message>
   <location filename="../../gui/common/narration.py" />
   <source>{k:,} {k:center|centers} placed. Take a step, or press Play</source>
   <translation>중심 {k:,}개를 배치했습니다. 한 단계 진행하거나 재생을 누르세요</translation>
  </message>
  <message>
   <location filename="../../gui/common/pin_titles.py" />
   <source>{n:,} rows</source>
   <translation>{n:,}개 행</translation>
  </message>
  <message>
   <location filename="../../gui/common/pin_titles.py" />
   <source>Scaling: {name}</source>
   <translation>스케일링: {name}</translation>
  </message>
  <message>
   <location filename="../../gui/common/pin_titles.py" />
   <source>{n:,} {n:column|columns}</source>
   <translation>{n:,}개 열</translation>
  </message>
  <message>
   <location filename="../../gui/common/pin_titles.py" />
   <source>{names} and {n:,} more</source>
   <translation>{names} 외 {n:,}개</translation>
  </message>
  <message>
   <location filename="../../gui/common/pin_titles.py" />
   <source>with {columns}</source>
   <translation>{columns} 포함</translation>
  </message>
  <message>
   <location filename="../../gui/common/pin_titles.py" />
   <source>without {columns}</source>
   <translation>{columns} 제외</translation>
  </message>
  <message>
   <location filename="../../gui/common/pin_titles.py" />
   <source>Merged by hand</source>
   <translation>직접 병합함</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Blue</source>
   <translation>파랑</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Orange</source>
   <translation>주황</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Green</source>
   <translation>초록</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Red</source>
   <translation>빨강</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Lilac</source>
   <translation>연보라</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Sky</source>
   <translation>하늘색</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Violet</source>
   <translation>보라</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Brown</source>
   <translation>갈색</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Lime</source>
   <translation>연두</translation>
  </message>
  <message>
   <location filename="../../gui/common/theme.py" />
   <source>Teal</source>
   <translation>청록</translation>
  </message>
  <message>
   <location filename="../../gui/documents/exports.py" />
   <source>{name} clusters</source>
   <translation>{name} 군집</translation>
  </message>
  <message>
   <location filename="../../gui/documents/exports.py" />
   <source>Export the labeled table</source>
   <translation>레이블이 붙은 표 내보내기</translation>
  </message>
  <message>
   <location filename="../../gui/documents/exports.py" />
   <source>Export a Python script</source>
   <translation>Python 스크립트 내보내기</translation>
  </message>
  <message>
   <location filename="../../gui/documents/exports.py" />
   <source>Wrote “{name}”.</source>
   <translation>“{name}” 파일을 저장했습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/documents/exports.py" />
   <source>Python script</source>
   <translation>Python 스크립트</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>{n:,} {n:row|rows}, {m:,} {m:column|columns}</source>
   <translation>{n:,}개 행, {m:,}개 열</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>How the file was read</source>
   <translation>파일을 읽은 방식</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>This data did not come from a file.</source>
   <translation>이 데이터는 파일에서 가져온 것이 아닙니다.</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>“{name}” is open, with {n:,} notes on what was skipped or assumed.</source>
   <translation>“{name}” 파일을 열었습니다. 건너뛰거나 가정한 내용에 대한 참고 사항이 {n:,}건 있습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>Notes</source>
   <translation>참고 사항</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>Open with these settings</source>
   <translation>이 설정으로 열기</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>Close</source>
   <translation>닫기</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>A .npy file can be read in one way only.</source>
   <translation>.npy 파일은 한 가지 방식으로만 읽을 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>Correct how it is read</source>
   <translation>읽는 방식 고치기</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>See how it was read</source>
   <translation>읽은 방식 보기</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview.py" />
   <source>Reading the rest: {share:.0%}</source>
   <translation>나머지를 읽는 중: {share:.0%}</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_grid.py" />
   <source>Header</source>
   <translation>머리글</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_grid.py" />
   <source>Data</source>
   <translation>데이터</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_grid.py" />
   <source>Total</source>
   <translation>합계</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_grid.py" />
   <source>Skipped</source>
   <translation>건너뜀</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_grid.py" />
   <source>Blank</source>
   <translation>빈 행</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_grid.py" />
   <source>At fault</source>
   <translation>오류</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_grid.py" />
   <source>The file’s cells</source>
   <translation>파일의 셀</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_grid.py" />
   <source>Read as</source>
   <translation>해석</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Mac Roman</source>
   <translation>Mac 로만</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Western European</source>
   <translation>서유럽어</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Central European</source>
   <translation>중앙 유럽어</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Japanese (Shift JIS)</source>
   <translation>일본어(Shift JIS)</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Japanese (EUC)</source>
   <translation>일본어(EUC)</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Chinese (GB)</source>
   <translation>중국어(GB)</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Chinese (Big5)</source>
   <translation>중국어(Big5)</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Korean</source>
   <translation>한국어</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Cyrillic</source>
   <translation>키릴 자모</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Greek</source>
   <translation>그리스어</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Turkish</source>
   <translation>튀르키예어</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Hebrew</source>
   <translation>히브리어</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Arabic</source>
   <translation>아랍어</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Baltic</source>
   <translation>발트어</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Vietnamese</source>
   <translation>베트남어</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Thai</source>
   <translation>태국어</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Automatic</source>
   <translation>자동</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Automatic: {found}</source>
   <translation>자동: {found}</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Comma</source>
   <translation>쉼표</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Semicolon</source>
   <translation>세미콜론</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Tab</source>
   <translation>탭</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Spaces</source>
   <translation>공백</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>The row that names the columns, or 0 if there is none</source>
   <translation>열 이름이 있는 행(없으면 0)</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Point (1.5)</source>
   <translation>점(1.5)</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Comma (1,5)</source>
   <translation>쉼표(1,5)</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Such as -999</source>
   <translation>예: -999</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Bar</source>
   <translation>세로줄</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>One column</source>
   <translation>단일 열</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>No header</source>
   <translation>머리글 없음</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Sheet</source>
   <translation>시트</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Encoding</source>
   <translation>인코딩</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Delimiter</source>
   <translation>구분 기호</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Decimal mark</source>
   <translation>소수 구분 기호</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Header row</source>
   <translation>머리글 행</translation>
  </message>
  <message>
   <location filename="../../gui/documents/preview_options.py" />
   <source>Code for a missing value</source>
   <translation>결측값 코드</translation>
  </message>
  <message>
   <location filename="../../gui/documents/recent.py" />
   <source>Clear this list</source>
   <translation>목록 지우기</translation>
  </message>
  <message>
   <location filename="../../gui/documents/recent.py" />
   <source>No file has been opened yet.</source>
   <translation>아직 연 파일이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/documents/recovery.py" />
   <source>Your work on “{name}” was not saved. A copy from {time} was kept.</source>
   <translation>“{name}” 작업이 저장되지 않았습니다. {time}의 사본이 남아 있습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/documents/recovery.py" />
   <source>No recovery copy can be kept, so save your work. {reason}</source>
   <translation>복구용 사본을 보관할 수 없으니 작업을 저장해 두세요. {reason}</translation>
  </message>
  <message>
   <location filename="../../gui/documents/recovery.py" />
   <source>Recover it</source>
   <translation>복구</translation>
  </message>
  <message>
   <location filename="../../gui/documents/recovery.py" />
   <source>Discard it</source>
   <translation>버리기</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>The sweep over k</source>
   <translation>k 탐색</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>The best clusters for each k, beside the inertia curve.</source>
   <translation>k별 최적 군집을 관성 곡선과 나란히 보여 줍니다.</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>A 3-D turn</source>
   <translation>3-D 회전</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>What is on show, once round.</source>
   <translation>현재 화면을 한 바퀴 돌립니다.</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>The t-SNE map unfolding</source>
   <translation>t-SNE 지도가 펼쳐지는 과정</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>From the principal components to the finished map.</source>
   <translation>주성분에서 완성된 지도까지.</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>Export an animation</source>
   <translation>애니메이션 내보내기</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>Size</source>
   <translation>크기</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>Speed</source>
   <translation>속도</translation>
  </message>
  <message>
   <location filename="../../gui/export/animation_dialog.py" />
   <source>Save as GIF…</source>
   <translation>GIF로 저장…</translation>
  </message>
  <message>
   <location filename="../../gui/export/animations.py" />
   <source>There is no finished run.</source>
   <translation>완료된 실행이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/export/animations.py" />
   <source>The starting centers</source>
   <translation>초기 중심</translation>
  </message>
  <message>
   <location filename="../../gui/export/animations.py" />
   <source>The points</source>
   <translation>데이터 점</translation>
  </message>
  <message>
   <location filename="../../gui/export/animations.py" />
   <source>Inertia {value}</source>
   <translation>관성 {value}</translation>
  </message>
  <message>
   <location filename="../../gui/export/animations.py" />
   <source>Step {n} of {last}</source>
   <translation>{last}단계 중 {n}단계</translation>
  </message>
  <message>
   <location filename="../../gui/export/animations.py" />
   <source>Choose the 3-D view first.</source>
   <translation>먼저 3-D 보기를 선택하세요.</translation>
  </message>
  <message>
   <location filename="../../gui/export/animations.py" />
   <source>Choose the t-SNE view first, and let it finish.</source>
   <translation>먼저 t-SNE 보기를 선택하고 끝날 때까지 기다리세요.</translation>
  </message>
  <message>
   <location filename="../../gui/export/animations.py" />
   <source>Choose the k-means method first.</source>
   <translation>먼저 k-평균 방법을 선택하세요.</translation>
  </message>
  <message>
   <location filename="../../gui/export/choices.py" />
   <source>Background</source>
   <translation>배경</translation>
  </message>
  <message>
   <location filename="../../gui/export/choices.py" />
   <source>Light</source>
   <translation>밝게</translation>
  </message>
  <message>
   <location filename="../../gui/export/choices.py" />
   <source>Dark</source>
   <translation>어둡게</translation>
  </message>
  <message>
   <location filename="../../gui/export/commands.py" />
   <source>PowerPoint slides</source>
   <translation>PowerPoint 슬라이드</translation>
  </message>
  <message>
   <location filename="../../gui/export/commands.py" />
   <source>PDF document</source>
   <translation>PDF 문서</translation>
  </message>
  <message>
   <location filename="../../gui/export/commands.py" />
   <source>Web page</source>
   <translation>웹 페이지</translation>
  </message>
  <message>
   <location filename="../../gui/export/commands.py" />
   <source>Slides</source>
   <translation>슬라이드</translation>
  </message>
  <message>
   <location filename="../../gui/export/commands.py" />
   <source>Report</source>
   <translation>보고서</translation>
  </message>
  <message>
   <location filename="../../gui/export/commands.py" />
   <source>Saved “{name}”.</source>
   <translation>“{name}” 파일을 저장했습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/export/commands.py" />
   <source>Copied the figure “{name}”.</source>
   <translation>“{name}” 그림을 복사했습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/export/commands.py" />
   <source>Open</source>
   <translation>열기</translation>
  </message>
  <message>
   <location filename="../../gui/export/commands.py" />
   <source>GIF animation</source>
   <translation>GIF 애니메이션</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>PNG image</source>
   <translation>PNG 이미지</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>SVG drawing</source>
   <translation>SVG 그림</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>Preview</source>
   <translation>미리 보기</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>Export a figure</source>
   <translation>그림 내보내기</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>Figure</source>
   <translation>그림</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>Format</source>
   <translation>형식</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>A tab's plots join the list once it has drawn them.</source>
   <translation>각 탭의 차트는 한 번 표시된 뒤에 목록에 나타납니다.</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>{width:.0f} × {height:.0f} mm at {dpi} dpi, with type of {points:.0f} pt</source>
   <translation>{width:.0f} × {height:.0f} mm, {dpi} dpi, 글자 크기 {points:.0f} pt</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>Custom</source>
   <translation>사용자 지정</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>Save…</source>
   <translation>저장…</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>Copy</source>
   <translation>복사</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>Width in pixels</source>
   <translation>너비(픽셀)</translation>
  </message>
  <message>
   <location filename="../../gui/export/figure_dialog.py" />
   <source>Height in pixels</source>
   <translation>높이(픽셀)</translation>
  </message>
  <message>
   <location filename="../../gui/export/legend.py" />
   <source>and {n:,} more</source>
   <translation>외 {n:,}개</translation>
  </message>
  <message>
   <location filename="../../gui/export/page.py" />
   <source>Slide, 16:9</source>
   <translation>슬라이드, 16:9</translation>
  </message>
  <message>
   <location filename="../../gui/export/page.py" />
   <source>Slide, 4:3</source>
   <translation>슬라이드, 4:3</translation>
  </message>
  <message>
   <location filename="../../gui/export/page.py" />
   <source>Square</source>
   <translation>정사각형</translation>
  </message>
  <message>
   <location filename="../../gui/export/page.py" />
   <source>Paper, one column (85 mm)</source>
   <translation>논문, 한 단(85 mm)</translation>
  </message>
  <message>
   <location filename="../../gui/export/page.py" />
   <source>Paper, full width (180 mm)</source>
   <translation>논문, 전체 너비(180 mm)</translation>
  </message>
  <message>
   <location filename="../../gui/export/page.py" />
   <source>Medium, 800 × 500</source>
   <translation>중간, 800 × 500</translation>
  </message>
  <message>
   <location filename="../../gui/export/page.py" />
   <source>Small, 560 × 380</source>
   <translation>작게, 560 × 380</translation>
  </message>
  <message>
   <location filename="../../gui/export/page.py" />
   <source>Slide, 1280 × 720</source>
   <translation>슬라이드, 1280 × 720</translation>
  </message>
  <message>
   <location filename="../../gui/export/page.py" />
   <source>Square, 720 × 720</source>
   <translation>정사각형, 720 × 720</translation>
  </message>
  <message>
   <location filename="../../gui/export/report.py" />
   <source>This report is for k = {k}.</source>
   <translation>이 보고서는 k = {k}일 때의 결과입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/export/report.py" />
   <source>This report is for k = {k}, merged by hand into {n:,} {n:segment|segments}.</source>
   <translation>이 보고서는 k = {k}의 결과를 세그먼트 {n:,}개로 직접 병합한 것입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/export/report.py" />
   <source>Near 1 a row is deep in its cluster, at 0 on a border, and below 0 closer to another.</source>
   <translation>1에 가까운 행은 군집 깊숙이 있고, 0인 행은 경계에 있으며, 0보다 작은 행은 다른 군집에 더 가깝습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/export/report.py" />
   <source>Stability</source>
   <translation>안정성</translation>
  </message>
  <message>
   <location filename="../../gui/export/report.py" />
   <source>en</source>
   <translation>ko</translation>
  </message>
  <message>
   <location filename="../../gui/export/report.py" />
   <source>The choice of k</source>
   <translation>k 선택</translation>
  </message>
  <message>
   <location filename="../../gui/export/report.py" />
   <source>Appendix</source>
   <translation>부록</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>A difference is from the mean of all rows, in standard deviations. The columns that set a cluster apart most come first.</source>
   <translation>차이는 전체 행 평균과의 차이이며 단위는 표준편차입니다. 군집을 가장 잘 구분하는 열이 먼저 나옵니다.</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Segment</source>
   <translation>세그먼트</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>What sets it apart</source>
   <translation>주요 특징</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Rows</source>
   <translation>행</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Share</source>
   <translation>비율</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Column</source>
   <translation>열</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Mean</source>
   <translation>평균</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Difference</source>
   <translation>차이</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>How far to trust them</source>
   <translation>얼마나 믿을 수 있는가</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>How the segments compare</source>
   <translation>세그먼트 비교</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Each segment</source>
   <translation>각 세그먼트</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Rule</source>
   <translation>규칙</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>How well it fits</source>
   <translation>규칙의 적합도</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Most typical</source>
   <translation>가장 전형적인 행</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Farthest out</source>
   <translation>가장 먼 행</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Comments</source>
   <translation>의견</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>Represented by</source>
   <translation>대표 행</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_clusters.py" />
   <source>{name} (row {n:,})</source>
   <translation>{name}({n:,}번 행)</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>The segments at a glance</source>
   <translation>세그먼트 개요</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Method and preparation</source>
   <translation>방법과 전처리</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>The file and its columns</source>
   <translation>파일과 열</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Stability and silhouette</source>
   <translation>안정성과 실루엣</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Save &amp;slides…</source>
   <translation>슬라이드 저장(&amp;S)…</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Save &amp;PDF…</source>
   <translation>PDF 저장(&amp;P)…</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Save &amp;web page…</source>
   <translation>웹 페이지 저장(&amp;W)…</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>The findings always come first. These choices are saved with the project.</source>
   <translation>주요 결과는 항상 맨 앞에 나옵니다. 이 선택은 프로젝트와 함께 저장됩니다.</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Export a report or slides</source>
   <translation>보고서 또는 슬라이드 내보내기</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>What the segments mean, and what to do next</source>
   <translation>세그먼트의 의미와 다음에 할 일</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Title</source>
   <translation>제목</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Sections</source>
   <translation>섹션</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Report and slides</source>
   <translation>보고서와 슬라이드</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_dialog.py" />
   <source>Report only</source>
   <translation>보고서만</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Role</source>
   <translation>역할</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Use</source>
   <translation>용도</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Least</source>
   <translation>최솟값</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Greatest</source>
   <translation>최댓값</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Not chosen</source>
   <translation>선택 안 함</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>File</source>
   <translation>파일</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Data set</source>
   <translation>데이터 세트</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Number of rows</source>
   <translation>행 수</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Number of columns</source>
   <translation>열 수</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Code for missing</source>
   <translation>결측값 코드</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Clustered by its logarithm</source>
   <translation>로그 변환하여 군집화에 사용</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Clustered</source>
   <translation>군집화에 사용</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Describes the clusters</source>
   <translation>군집 설명에 사용</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Not clustered: it {reason}</source>
   <translation>군집화 안 함: {reason}</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Rows left out</source>
   <translation>제외된 행</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Starting center</source>
   <translation>초기 중심</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Preparation</source>
   <translation>전처리</translation>
  </message>
  <message>
   <location filename="../../gui/export/report_inputs.py" />
   <source>Inertia</source>
   <translation>관성</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Set it up again</source>
   <translation>다시 준비</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Step {n} of {count}</source>
   <translation>{n}/{count}단계</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Lesson</source>
   <translation>레슨</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Steps done</source>
   <translation>완료한 단계</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Close the lesson</source>
   <translation>레슨 닫기</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>The window no longer matches this step.</source>
   <translation>창의 상태가 이 단계와 맞지 않습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Back</source>
   <translation>이전</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Do it for me</source>
   <translation>대신 해 주기</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Next</source>
   <translation>다음</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Finish</source>
   <translation>마침</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>Done</source>
   <translation>완료</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/card.py" />
   <source>To do</source>
   <translation>할 일</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/guide.py" />
   <source>“{name}” was open before the lesson.</source>
   <translation>레슨 전에 “{name}” 데이터가 열려 있었습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/guide.py" />
   <source>Go back to it</source>
   <translation>돌아가기</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/markup.py" />
   <source>Center {n}</source>
   <translation>중심 {n}</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/menu.py" />
   <source>New to clustering? The Lessons menu has six short lessons to follow.</source>
   <translation>군집 분석이 처음인가요? 레슨 메뉴에 따라 하기 쉬운 짧은 레슨 여섯 개가 있습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/menu.py" />
   <source>Start lesson 1</source>
   <translation>레슨 1 시작</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/menu.py" />
   <source>Open a lesson</source>
   <translation>레슨 열기</translation>
  </message>
  <message>
   <location filename="../../gui/lessons/menu.py" />
   <source>Lessons</source>
   <translation>레슨</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_chart.py" />
   <source>Radius that holds {n:,} {n:row|rows}</source>
   <translation>{n:,}개 행을 포함하는 반지름</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_chart.py" />
   <source>k-distance plot</source>
   <translation>k-거리 그래프</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_chart.py" />
   <source>Rows, sorted by distance</source>
   <translation>행(거리순)</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_chart.py" />
   <source>Core row</source>
   <translation>핵심 행</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_chart.py" />
   <source>Border or noise row</source>
   <translation>경계 행 또는 잡음 행</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_chart.py" />
   <source>Radius, ε</source>
   <translation>반지름 ε</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_chart.py" />
   <source>Drag the line, or press Up and Down, to change ε.</source>
   <translation>선을 끌거나 위/아래 키를 눌러 ε을 바꿉니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_view.py" />
   <source>ε = {eps} gives {k:,} {k:cluster|clusters}, and {share:.0%} of the rows are noise.</source>
   <translation>ε = {eps}에서는 군집이 {k:,}개이고 행의 {share:.0%}가 잡음입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_view.py" />
   <source>Take ε from the data</source>
   <translation>데이터에서 ε 정하기</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_view.py" />
   <source>The curve is the radius that each row needs to hold {n:,} {n:row|rows}, sorted. Rows below the line are core rows. A good ε is often near the bend, so drag the line there.</source>
   <translation>곡선은 각 행이 {n:,}개 행을 포함하는 데 필요한 반지름을 정렬한 것입니다. 선 아래의 행이 핵심 행입니다. 좋은 ε은 대개 꺾이는 곳 근처에 있으니 선을 그곳으로 끌어 보세요.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_view.py" />
   <source>In this view, a row inside a circle may be far away in other columns.</source>
   <translation>이 보기에서는 원 안의 행도 다른 열에서는 멀리 떨어져 있을 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/k_distance_view.py" />
   <source>Working…</source>
   <translation>계산 중…</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/layer.py" />
   <source>Noise row</source>
   <translation>잡음 행</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/layer.py" />
   <source>Border row</source>
   <translation>경계 행</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/tool.py" />
   <source>Flood</source>
   <translation>확장</translation>
  </message>
  <message>
   <location filename="../../gui/methods/dbscan/tool.py" />
   <source>Click a point to start there, or drag a circle</source>
   <translation>점을 클릭해 시작하거나 원을 끌기</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/drawing.py" />
   <source>Link length (denser upward)</source>
   <translation>간선 길이(위로 갈수록 고밀도)</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/drawing.py" />
   <source>A branch is as wide as it has rows. The level has not reached the faint parts.</source>
   <translation>가지의 너비는 행 수를 나타냅니다. 흐린 부분에는 수준이 아직 이르지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/drawing.py" />
   <source>Condensed tree</source>
   <translation>압축 트리</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/drawing.py" />
   <source>A branch is as wide as it has rows. The solid ones are the clusters.</source>
   <translation>가지의 너비는 행 수를 나타냅니다. 진한 가지가 군집입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/drawing.py" />
   <source>Density level</source>
   <translation>밀도 수준</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/links.py" />
   <source>Link of the tree</source>
   <translation>트리의 간선</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/links.py" />
   <source>Link just cut</source>
   <translation>방금 자른 간선</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_chart.py" />
   <source>Up and Down move the level. Page Up and Page Down pick a branch. Enter selects it.</source>
   <translation>위아래 키로 수준을 옮깁니다. Page Up과 Page Down으로 가지를 고르고 Enter로 선택합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_view.py" />
   <source>Of {count:,} branches with {n:,} rows or more, the {k:,} longest-lasting are the clusters.</source>
   <translation>행이 {n:,}개 이상인 가지 {count:,}개 중 가장 오래가는 {k:,}개가 군집입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_view.py" />
   <source>{n:,} rows, from length {birth} to {end}. Stability {stability}. Click to select them.</source>
   <translation>{n:,}개 행, 길이 {birth}부터 {end}까지. 안정도 {stability}. 클릭하면 선택됩니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_view.py" />
   <source>The tree never splits into two groups of {n:,} rows or more.</source>
   <translation>트리가 행이 {n:,}개 이상인 두 그룹으로 나뉘지 않습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_view.py" />
   <source>No split is clearer than chance, so there is one cluster.</source>
   <translation>우연보다 뚜렷한 분할이 없으므로 군집은 하나입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_view.py" />
   <source>The root has all {n:,} rows. Click to select them.</source>
   <translation>뿌리에는 {n:,}개 행이 모두 있습니다. 클릭하면 선택됩니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_view.py" />
   <source>On the plot, gray lines are links of the tree, and pink ones were just cut.</source>
   <translation>플롯의 회색 선은 트리의 간선이고, 분홍색 선은 방금 자른 간선입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_view.py" />
   <source>There is no tree yet.</source>
   <translation>아직 트리가 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_view.py" />
   <source>Building the spanning tree</source>
   <translation>신장 트리를 만드는 중</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hdbscan/tree_view.py" />
   <source>Drag up or down to move the level.</source>
   <translation>위아래로 끌어 수준을 옮기세요.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/chart.py" />
   <source>Dendrogram</source>
   <translation>덴드로그램</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/chart.py" />
   <source>Up and Down point at a branch, and Enter selects its rows. With Shift they zoom. Page Up and Page Down move the cut.</source>
   <translation>위아래 키로 가지를 가리키고 Enter로 그 행을 선택합니다. Shift와 함께 누르면 확대하거나 축소합니다. Page Up과 Page Down은 절단선을 옮깁니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/figures.py" />
   <source>The merge height rises most steeply, {factor:,.1f} times, after k = {k}.</source>
   <translation>병합 높이는 k = {k} 다음에 {factor:,.1f}배로 가장 가파르게 오릅니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/figures.py" />
   <source>Merge height</source>
   <translation>병합 높이</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/figures.py" />
   <source>There are too few distinct rows to suggest a k.</source>
   <translation>서로 다른 행이 너무 적어 k를 제안할 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/figures.py" />
   <source>Wedges stand for the smallest branches.</source>
   <translation>가장 작은 가지는 삼각형으로 나타냅니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/figures.py" />
   <source>Each line of the heat map is a mean of neighboring rows.</source>
   <translation>히트맵의 각 줄은 이웃한 행들의 평균입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/figures.py" />
   <source>Dendrogram with heat map</source>
   <translation>히트맵이 있는 덴드로그램</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/figures.py" />
   <source>Cut of the tree</source>
   <translation>트리 절단선</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/heat_map.py" />
   <source>Standard deviations</source>
   <translation>표준편차</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/outlines.py" />
   <source>Newest merge</source>
   <translation>최근 병합</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/tab.py" />
   <source>{n:,} rows, merged at height {height}</source>
   <translation>{n:,}개 행, 높이 {height}에서 병합</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/tab.py" />
   <source>Cut at height {height}</source>
   <translation>높이 {height}에서 절단</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/tab.py" />
   <source>Drag the cut, click a branch, or scroll to zoom.</source>
   <translation>절단선 끌기, 가지 클릭, 스크롤로 확대.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/tab.py" />
   <source>Standard deviations from each column's mean</source>
   <translation>각 열의 평균과의 차이(표준편차 단위)</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/tab.py" />
   <source>Use k = {k}</source>
   <translation>k = {k} 사용</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/tab.py" />
   <source>Heat map</source>
   <translation>히트맵</translation>
  </message>
  <message>
   <location filename="../../gui/methods/hierarchical/tab.py" />
   <source>The tree is cut there now.</source>
   <translation>지금 그 위치에서 절단되어 있습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>They disagree on {count:,} of {rows}</source>
   <translation>{rows} 중 {count:,}개에서 결과가 다릅니다</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Run {n}: {start}</source>
   <translation>실행 {n}: {start}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Centers in {column}: from {a} to {b}</source>
   <translation>{column}의 중심: {a}에서 {b}(으)로</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>They have no rows in common</source>
   <translation>공통된 행이 없습니다</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>{n:,} sampled rows</source>
   <translation>표본 {n:,}개 행</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Iteration {n}</source>
   <translation>반복 {n}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>These runs differ in their rows, columns or scaling, so inertias do not compare.</source>
   <translation>이 실행들은 행, 열 또는 스케일링이 달라 관성을 비교할 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Pin a k-means run, change its start, and pin again. The runs appear here.</source>
   <translation>k-평균 실행을 고정한 뒤 초기값을 바꾸어 다시 고정하세요. 고정한 실행이 여기에 나타납니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Unpin</source>
   <translation>고정 해제</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>the {n:,} rows that they share</source>
   <translation>공통된 {n:,}개 행</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Start</source>
   <translation>시작</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Half-step</source>
   <translation>반 단계</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>The run in the filmstrip</source>
   <translation>필름스트립에 표시할 실행</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Iterations in the filmstrip</source>
   <translation>필름스트립에 표시할 반복</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>FILMSTRIP</source>
   <translation>필름스트립</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>after iterations</source>
   <translation>표시할 반복</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Run {n}</source>
   <translation>실행 {n}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Like cluster {n} of run 1</source>
   <translation>실행 1의 군집 {n}에 대응</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Runs side by side</source>
   <translation>실행 나란히 보기</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>From {a}</source>
   <translation>시작: {a}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>To {b}</source>
   <translation>끝: {b}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>On a log scale, a center is not the ordinary mean.</source>
   <translation>로그를 취한 열에서는 중심이 일반 평균과 다릅니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Pause</source>
   <translation>일시 정지</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Iteration {n} of {last} · inertia {value}</source>
   <translation>반복 {n}/{last} · 관성 {value}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>Filmstrip</source>
   <translation>필름스트립</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/compare_runs.py" />
   <source>{n}: inertia {value}</source>
   <translation>{n}: 관성 {value}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Some clusters change from one start to the next.</source>
   <translation>초기값에 따라 달라지는 군집이 있습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>The clusters hardly change from one start to the next.</source>
   <translation>초기값을 바꿔도 군집은 거의 달라지지 않습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>The clusters change a lot from one start to the next.</source>
   <translation>초기값에 따라 군집이 크게 달라집니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Results that differ in only a few rows count as one.</source>
   <translation>몇 행만 다른 결과는 하나로 셉니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>These are starts of k-means, not of the chosen method.</source>
   <translation>선택한 방법이 아니라 k-평균의 초기값입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Blue rows stay with the same rows from start to start. Red rows do not.</source>
   <translation>파란 행은 초기값이 달라도 같은 행들과 함께 있습니다. 빨간 행은 그렇지 않습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>{n} starts ended in {m} {m:way|ways}, shown with their share and lowest inertia. Click one to replay it.</source>
   <translation>초기값 {n}개가 {m}가지 결과로 끝났습니다. 비율과 가장 낮은 관성을 표시합니다. 클릭하면 다시 재생합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Outcomes of many starts</source>
   <translation>여러 초기값의 결과</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>The {n} outcomes of lowest inertia are shown.</source>
   <translation>관성이 가장 낮은 결과 {n}가지만 표시합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Outcomes</source>
   <translation>결과</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Color by steadiness</source>
   <translation>안정성으로 색칠</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Start method</source>
   <translation>시작 방법</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Reaches the best</source>
   <translation>최적 도달률</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Iterations</source>
   <translation>반복 횟수</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Stop</source>
   <translation>중지</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Try {n} starts</source>
   <translation>초기값 {n}개 시도</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>Does every start end in the same place? Try many and see.</source>
   <translation>어디서 시작해도 같은 결과가 나올까요? 여러 번 시도해 보세요.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/many_starts.py" />
   <source>{share} of the starts</source>
   <translation>초기값의 {share}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/sample_texts.py" />
   <source>These runs used a sample of {n:,} rows, so ≈ marks an estimate for all rows. A replay uses all rows, and can end differently.</source>
   <translation>이 실행들은 표본 {n:,}개 행을 사용했으며 ≈는 전체 행에 대한 추정값입니다. 다시 재생할 때는 전체 행을 사용하므로 결과가 다를 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>The map is for k-means.</source>
   <translation>이 지도는 k-평균 전용입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>There is nothing to run yet.</source>
   <translation>아직 실행할 것이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>The map needs a flat view: two clustered columns, or PCA.</source>
   <translation>지도에는 평면 보기(군집화하는 열 두 개 또는 PCA)가 필요합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>{n:,} {n:outcome|outcomes}, each in a color. Paler is a lower inertia. Click a spot to run that start.</source>
   <translation>{n:,}가지 결과를 색으로 구분했습니다. 옅을수록 관성이 낮습니다. 클릭하면 그 위치에서 시작합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>Outcome {n}: inertia {value}</source>
   <translation>결과 {n}: 관성 {value}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>Start map</source>
   <translation>초기값 지도</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>Inertia from {value}</source>
   <translation>관성 {value} 이상</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>The center to move</source>
   <translation>움직일 중심</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>Move center</source>
   <translation>움직일 중심</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/start_map.py" />
   <source>and hold the others</source>
   <translation>(나머지는 고정)</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/starts_view.py" />
   <source>Many starts</source>
   <translation>여러 초기값</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmeans/starts_view.py" />
   <source>What to show</source>
   <translation>표시할 내용</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmedoids/medoid_table.py" />
   <source>Medoids</source>
   <translation>메도이드</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmedoids/medoid_table.py" />
   <source>Medoid</source>
   <translation>메도이드</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmedoids/view.py" />
   <source>The cost is the sum of the distances to the medoids. Click to set k.</source>
   <translation>비용은 메도이드까지의 거리의 합입니다. 클릭하면 k를 정합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmedoids/view.py" />
   <source>Cost</source>
   <translation>비용</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmedoids/view.py" />
   <source>COST</source>
   <translation>비용</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmedoids/view.py" />
   <source>MEDOIDS</source>
   <translation>메도이드</translation>
  </message>
  <message>
   <location filename="../../gui/methods/kmedoids/view.py" />
   <source>Clusters, k</source>
   <translation>군집 수 k</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_chart.py" />
   <source>BIC curves</source>
   <translation>BIC 곡선</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_chart.py" />
   <source>BIC (lower is better)</source>
   <translation>BIC (낮을수록 좋음)</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_chart.py" />
   <source>Shown</source>
   <translation>표시 중</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_view.py" />
   <source>BIC is lowest at k = {k} ({type}).</source>
   <translation>BIC는 k = {k}({type})에서 가장 낮습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_view.py" />
   <source>There are too few rows to compare mixtures.</source>
   <translation>행이 너무 적어 혼합 모형을 비교할 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_view.py" />
   <source>Choose by BIC</source>
   <translation>BIC로 선택</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_view.py" />
   <source>Lower is better. Click a point to use its k and covariance.</source>
   <translation>낮을수록 좋습니다. 점을 클릭하면 그 k와 공분산을 사용합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_view.py" />
   <source>k = {k} · {type} · BIC {bic}</source>
   <translation>k = {k} · {type} · BIC {bic}</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_view.py" />
   <source>No mixtures have been compared yet.</source>
   <translation>아직 비교한 혼합 모형이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_view.py" />
   <source>Comparing mixtures…</source>
   <translation>혼합 모형을 비교하는 중…</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/bic_view.py" />
   <source>The curves are for a sample of {n:,} rows.</source>
   <translation>곡선은 표본 {n:,}개 행으로 구한 것입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/color_key.py" />
   <source>Ellipses lie 1 (dashed) and 2 standard deviations from each mean.</source>
   <translation>타원은 각 평균에서 표준편차의 1배(점선)와 2배 떨어진 곳입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/color_key.py" />
   <source>Color by uncertainty</source>
   <translation>불확실성으로 색칠</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/color_key.py" />
   <source>Equally likely</source>
   <translation>같은 확률</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/color_key.py" />
   <source>The probability that a row belongs to a cluster other than its own.</source>
   <translation>행이 할당된 군집이 아닌 다른 군집에 속할 확률입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/ellipses.py" />
   <source>1 standard deviation</source>
   <translation>표준편차의 1배</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/ellipses.py" />
   <source>2 standard deviations</source>
   <translation>표준편차의 2배</translation>
  </message>
  <message>
   <location filename="../../gui/methods/mixture/ellipses.py" />
   <source>Density of a cluster</source>
   <translation>군집의 밀도</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/comparison.py" />
   <source>Figures are adjusted Rand indices against the known classes.</source>
   <translation>숫자는 정답 클래스에 대한 조정 랜드 지수입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/comparison.py" />
   <source>Methods side by side</source>
   <translation>방법 나란히 보기</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/comparison.py" />
   <source>Neighbors</source>
   <translation>이웃</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/comparison.py" />
   <source>Rotated k-NN</source>
   <translation>k-NN, 회전</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/comparison.py" />
   <source>Rotated RBF</source>
   <translation>RBF, 회전</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/comparison.py" />
   <source>COMPARE</source>
   <translation>비교</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/comparison.py" />
   <source>Click one to use it.</source>
   <translation>하나를 클릭하면 적용됩니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>A log axis has no 0, so eigenvalues from 0 to {least} are drawn at {least}.</source>
   <translation>로그 축에는 0이 없으므로 0부터 {least}까지의 고윳값은 {least}에 그립니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>The first eigenvalue is always 0 and does not count. The others rise with no clear gap, so the graph suggests no k.</source>
   <translation>첫 번째 고윳값은 항상 0이므로 세지 않습니다. 나머지는 뚜렷한 간격 없이 커지므로 그래프가 제안하는 k는 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>Rank of the eigenvalue, k</source>
   <translation>고윳값 순위 k</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>Eigenvalue</source>
   <translation>고윳값</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>Eigenvalues</source>
   <translation>고윳값</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>The eigenvalues leap after the first {k}, which suggests k = {k}.</source>
   <translation>추천 값은 k = {k}입니다. 고윳값이 처음 {k}개 다음에 급증합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>Eigenvalues, on a log axis. Each low one is a piece that comes away easily. Click the last one before a leap to set k.</source>
   <translation>로그 축에 그린 고윳값입니다. 낮은 값 하나하나가 쉽게 떨어져 나가는 조각입니다. 급증하기 직전의 값을 클릭하여 k를 정하세요.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>Color by eigenvector</source>
   <translation>고유벡터로 색칠</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>There is no graph yet.</source>
   <translation>아직 그래프가 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>Building the graph…</source>
   <translation>그래프를 만드는 중…</translation>
  </message>
  <message>
   <location filename="../../gui/methods/spectral/spectrum_view.py" />
   <source>gap</source>
   <translation>간격</translation>
  </message>
  <message>
   <location filename="../../gui/methods/tab.py" />
   <source>There is no advice on k for this method.</source>
   <translation>이 방법에는 k에 대한 조언이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/methods/tab.py" />
   <source>Method</source>
   <translation>방법</translation>
  </message>
  <message>
   <location filename="../../gui/methods/tab.py" />
   <source>Advice on k</source>
   <translation>k 조언</translation>
  </message>
  <message>
   <location filename="../../gui/methods/table.py" />
   <source>Tree</source>
   <translation>트리</translation>
  </message>
  <message>
   <location filename="../../gui/methods/table.py" />
   <source>Choose ε</source>
   <translation>ε 선택</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/codes_dialog.py" />
   <source>Type the numbers that mean “no answer”, with spaces between them. Cells that hold them count as missing. Leave the field empty to read every cell as a number.</source>
   <translation>“무응답”을 뜻하는 숫자를 공백으로 구분하여 입력하세요. 그 숫자가 든 셀은 결측값으로 처리합니다. 비워 두면 모든 셀을 숫자로 읽습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/codes_dialog.py" />
   <source>For example: 98 99 -1</source>
   <translation>예: 98 99 -1</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/codes_dialog.py" />
   <source>Missing codes</source>
   <translation>결측값 코드</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/edit_bar.py" />
   <source>Filter by name</source>
   <translation>이름으로 필터</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/edit_bar.py" />
   <source>Press Enter to select all the columns that match.</source>
   <translation>Enter 키를 누르면 일치하는 열을 모두 선택합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/edit_bar.py" />
   <source>Group the rows, transpose the table, or add ratios and shares.</source>
   <translation>행을 묶거나, 표를 전치하거나, 비율과 구성비를 추가합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/edit_bar.py" />
   <source>Put the values in order, from lowest to highest.</source>
   <translation>값의 순서를 낮은 것부터 높은 것까지 정합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/edit_bar.py" />
   <source>Change the selected columns</source>
   <translation>선택한 열 변경</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/edit_bar.py" />
   <source>Filter</source>
   <translation>필터</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/edit_bar.py" />
   <source>Put in order…</source>
   <translation>순서 지정…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/edit_bar.py" />
   <source>Reshape</source>
   <translation>재구성</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/layout.py" />
   <source>Auto: {steps}</source>
   <translation>자동: {steps}</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/layout.py" />
   <source>median</source>
   <translation>중앙값</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/layout.py" />
   <source>logarithm</source>
   <translation>로그</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/layout.py" />
   <source>log</source>
   <translation>로그</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Number</source>
   <translation>숫자</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Scale</source>
   <translation>순서 척도</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Yes/no</source>
   <translation>예/아니요</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Category</source>
   <translation>범주</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Date</source>
   <translation>날짜</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Id</source>
   <translation>ID</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Text</source>
   <translation>텍스트</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Describe</source>
   <translation>설명</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Ignore</source>
   <translation>무시</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>It holds numbers from {low} to {high}.</source>
   <translation>이 열은 {low}부터 {high}까지의 숫자를 담고 있습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>{codes} {n:counts|count} as “no answer”.</source>
   <translation>{codes} 값은 “무응답”으로 처리합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>It is skewed, so its logarithm is used.</source>
   <translation>분포가 치우쳐 있어 로그 변환합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>zero</source>
   <translation>0으로</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>left out</source>
   <translation>제외됨</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>{n:code|codes} {codes}</source>
   <translation>코드 {codes}</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>{n:,} {n:value|values}</source>
   <translation>값 {n:,}가지</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>{low} to {high}</source>
   <translation>{low}~{high}</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>It holds {n:,} different {n:value|values}, such as “{first}”.</source>
   <translation>이 열은 “{first}” 등 {n:,}가지 값을 담고 있습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>You chose its role and order: {values}.</source>
   <translation>역할과 순서를 직접 정했습니다: {values}.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>The file declares its role and values: {values}.</source>
   <translation>역할과 값이 파일에 정의되어 있습니다: {values}.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>It is often blank and never 0.</source>
   <translation>이 열은 빈 셀이 많고 0은 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>It {reason}.</source>
   <translation>이 열은 {reason}.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>It has no values.</source>
   <translation>이 열은 값이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>You chose its logarithm.</source>
   <translation>로그 변환을 직접 선택했습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>It is skewed and has negative values, so a symmetric logarithm is used.</source>
   <translation>분포가 치우쳐 있고 음수가 있어 대칭 로그로 변환합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Most rows have the same value, so its weight is lowered.</source>
   <translation>대부분의 행이 같은 값이어서 가중치를 낮춥니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>A few far values would squeeze the rest together, so its weight is raised.</source>
   <translation>멀리 떨어진 몇몇 값 때문에 나머지가 뭉치지 않도록 가중치를 높입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Missing cells count as 0.</source>
   <translation>결측 셀은 0으로 칩니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Rows with no value here are left out.</source>
   <translation>이 열에 값이 없는 행은 제외합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>symmetric logarithm</source>
   <translation>대칭 로그</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>sym. log</source>
   <translation>대칭 로그</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/line.py" />
   <source>Auto: none</source>
   <translation>자동: 없음</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Amounts or measurements, such as an income.</source>
   <translation>소득 같은 수량이나 측정값입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Answers with an order, such as “disagree” to “agree”.</source>
   <translation>“반대”부터 “찬성”까지처럼 순서가 있는 응답입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Two values, counted as 1 and 0.</source>
   <translation>1과 0으로 치는 두 가지 값입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Values with no order, such as regions.</source>
   <translation>지역처럼 순서가 없는 값입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Days or moments in time.</source>
   <translation>날짜나 시점입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>A number or a code that only tells the rows apart.</source>
   <translation>행을 구별하는 데만 쓰는 번호나 코드입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Free text, which cannot be clustered.</source>
   <translation>자유 형식 텍스트로, 군집화할 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>The column helps to form the clusters.</source>
   <translation>이 열을 군집화에 사용합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>The column does not form the clusters, but appears in their profiles.</source>
   <translation>이 열은 군집화에 사용하지 않지만 프로필에는 표시합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>The column is only kept in the table and in exports.</source>
   <translation>이 열은 표와 내보낸 파일에만 남겨 둡니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Automatic scaling takes the logarithm if the column is skewed.</source>
   <translation>자동 스케일링은 열이 치우쳐 있으면 로그 변환합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>The values are only scaled.</source>
   <translation>값을 스케일링만 합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Logarithm</source>
   <translation>로그</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Ratios count, so 1 to 10 is as far as 10 to 100.</source>
   <translation>비율로 재므로 1과 10 사이의 거리가 10과 100 사이의 거리와 같습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>{name} and {n:,} more {n:column|columns}</source>
   <translation>{name} 외 {n:,}개 열</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>First select one or more columns in the list.</source>
   <translation>먼저 목록에서 열을 하나 이상 선택하세요.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Only numbers and scales can be transformed.</source>
   <translation>숫자와 순서 척도만 변환할 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Text is not clustered, so its missing cells need no value.</source>
   <translation>텍스트는 군집화하지 않으므로 결측 셀을 채울 필요가 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>To put a column's values in order, first give it the role Category.</source>
   <translation>값의 순서를 지정하려면 먼저 열의 역할을 “범주”로 바꾸세요.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Default ({fill})</source>
   <translation>기본값({fill})</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Ids and text cannot be used this way. Choose another role first.</source>
   <translation>ID와 텍스트는 이 용도로 쓸 수 없습니다. 먼저 다른 역할을 선택하세요.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>{n:,} of {m:,}</source>
   <translation>{m:,}개 중 {n:,}개</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>These columns have more than {limit:,} different values. Select fewer columns.</source>
   <translation>이 열들의 값이 {limit:,}가지를 넘습니다. 열을 더 적게 선택하세요.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Name the numbers that mean “no answer”, such as 99.</source>
   <translation>99처럼 “무응답”을 뜻하는 숫자를 지정합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Follow the Missing field in the left panel.</source>
   <translation>왼쪽 패널의 “결측값” 설정을 따릅니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Missing codes…</source>
   <translation>결측값 코드…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/menus.py" />
   <source>Only a column of numbers can have missing codes.</source>
   <translation>결측값 코드는 숫자 열에만 지정할 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Name</source>
   <translation>이름</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Transformation</source>
   <translation>변환</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Before</source>
   <translation>처리 전</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>After</source>
   <translation>처리 후</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Reason</source>
   <translation>이유</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Hold Ctrl or Shift to select several columns, and change them together.</source>
   <translation>Ctrl 또는 Shift 키를 누른 채 여러 열을 선택하면 한꺼번에 바꿀 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>How many cells have no value, and what is done about them.</source>
   <translation>값이 없는 셀의 수와 그 처리 방법입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>What kind of values the column holds.</source>
   <translation>열에 담긴 값의 종류입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Whether the column forms the clusters, only describes them, or is ignored.</source>
   <translation>열을 군집화에 쓸지, 군집 설명에만 쓸지, 무시할지를 나타냅니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>What is done to the values before they are scaled.</source>
   <translation>스케일링하기 전에 값에 적용하는 처리입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>The values as they are in the table.</source>
   <translation>표에 있는 그대로의 값입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>The values as they are clustered: filled, transformed and without outliers.</source>
   <translation>군집화에 쓰는 값입니다. 결측값을 채우고 변환했으며 이상치는 뺐습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Why the column is treated this way.</source>
   <translation>열을 이렇게 처리하는 이유입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Name ({n:,} selected)</source>
   <translation>이름({n:,}개 선택)</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Name ({n:,} of {m:,})</source>
   <translation>이름({m:,}개 중 {n:,}개)</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/model.py" />
   <source>Not clustered</source>
   <translation>군집화 안 함</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/note_actions.py" />
   <source>{codes} {count:is|are} taken to mean “no answer” in {n:,} {n:column|columns}.</source>
   <translation>{n:,}개 열에서 {codes} 값을 “무응답”으로 간주합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/note_actions.py" />
   <source>Blank cells count as 0 in {n:,} {n:column|columns}.</source>
   <translation>{n:,}개 열에서 빈 셀을 0으로 칩니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/note_actions.py" />
   <source>There {n:is|are} {n:,} more {n:note|notes}.</source>
   <translation>참고 사항이 {n:,}건 더 있습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/note_actions.py" />
   <source>Read as numbers</source>
   <translation>숫자로 읽기</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/note_actions.py" />
   <source>Use the median</source>
   <translation>중앙값 사용</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/note_actions.py" />
   <source>Leave them out</source>
   <translation>행 제외</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/note_actions.py" />
   <source>Use no logarithms</source>
   <translation>로그 변환 안 함</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/note_actions.py" />
   <source>Show in the table</source>
   <translation>표에서 보기</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/notes.py" />
   <source>Show or hide the notes</source>
   <translation>참고 사항을 표시하거나 숨깁니다</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/notes.py" />
   <source>{n:,} {n:note|notes}</source>
   <translation>참고 사항 {n:,}건</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>Drag the values into order, or press Ctrl+Up and Ctrl+Down. They become a scale, and are clustered as 1, 2, 3 and so on.</source>
   <translation>값을 드래그하거나 Ctrl+↑, Ctrl+↓ 키를 눌러 순서를 정하세요. 값은 순서 척도가 되어 1, 2, 3 등으로 군집화됩니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>Use this order</source>
   <translation>이 순서 사용</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>Put in order</source>
   <translation>순서 지정</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>Values, from lowest to highest</source>
   <translation>값(낮은 것부터)</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>This value is already the lowest.</source>
   <translation>이미 가장 낮은 값입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>This value is already the highest.</source>
   <translation>이미 가장 높은 값입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>Move up</source>
   <translation>위로 이동</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>Move down</source>
   <translation>아래로 이동</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>Reverse</source>
   <translation>순서 뒤집기</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>Lowest</source>
   <translation>가장 낮음</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/order_dialog.py" />
   <source>Highest</source>
   <translation>가장 높음</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/painting.py" />
   <source>It holds plain numbers.</source>
   <translation>이 열은 일반 숫자를 담고 있습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>These rows look like transactions: “{column}” repeats beside a date and an amount. To find groups of customers, first make one row for each.</source>
   <translation>거래 내역으로 보입니다. 날짜와 금액이 있고 “{column}” 값이 반복됩니다. 고객 집단을 찾으려면 먼저 고객마다 한 행으로 묶으세요.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>The table has no rows.</source>
   <translation>표에 행이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>This needs two columns of numbers.</source>
   <translation>숫자 열이 두 개 필요합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>One row for each customer…</source>
   <translation>고객마다 한 행…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>Transpose…</source>
   <translation>전치…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>Ratio of two columns…</source>
   <translation>두 열의 비율…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>Shares of the row’s total…</source>
   <translation>행 합계에 대한 구성비…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>Undo</source>
   <translation>실행 취소</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>One row for each</source>
   <translation>한 행씩 묶기</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/controller.py" />
   <source>Choose how…</source>
   <translation>방법 선택…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/dialog.py" />
   <source>Working out the preview…</source>
   <translation>미리 보기를 계산하는 중…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/dialog.py" />
   <source>These choices give no table.</source>
   <translation>이 설정으로는 표를 만들 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/dialog.py" />
   <source>Preview: {n:,} {n:row|rows}, {m:,} {m:column|columns}</source>
   <translation>미리 보기: {n:,}행, {m:,}열</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Turns a list of transactions into one row for each customer: how often they bought, how much they spent, and how long ago.</source>
   <translation>거래 목록을 고객마다 한 행으로 묶어, 구매 횟수와 구매 금액, 마지막 구매 후 지난 날수를 구합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>One row for each customer</source>
   <translation>고객마다 한 행</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Customer</source>
   <translation>고객</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Each value of this column becomes one row.</source>
   <translation>이 열의 값마다 한 행이 됩니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Amount</source>
   <translation>금액</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>The column to add up.</source>
   <translation>합계를 구할 열입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Times quantity</source>
   <translation>곱할 수량</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Use this if the amount is the price of one unit.</source>
   <translation>금액이 단가일 때 사용합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Invoice</source>
   <translation>주문 번호</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Rows with the same value count as one transaction.</source>
   <translation>값이 같은 행은 거래 한 건으로 셉니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Spending by</source>
   <translation>금액 분류</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Adds a total for each value of this column.</source>
   <translation>이 열의 값마다 합계를 추가합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Gives the days since the last transaction.</source>
   <translation>마지막 거래 후 지난 날수를 구합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Count days up to the last date in the file</source>
   <translation>파일의 마지막 날짜까지 날수 세기</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Count days to</source>
   <translation>기준일</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>First choose a column of dates.</source>
   <translation>먼저 날짜 열을 선택하세요.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>To choose a day, clear the box above.</source>
   <translation>날짜를 고르려면 위의 체크를 해제하세요.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>Rows after this day are left out.</source>
   <translation>이 날 이후의 행은 제외합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>The last date in the file</source>
   <translation>파일의 마지막 날짜</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/group_dialog.py" />
   <source>First choose an amount.</source>
   <translation>먼저 금액을 선택하세요.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Turns each column of numbers into a row, and each row into a column. Use it when the things to cluster are the columns, such as samples with one row for each gene.</source>
   <translation>숫자 열은 행으로, 행은 열로 바꿉니다. 행이 유전자이고 열이 표본인 표처럼, 군집화할 대상이 열에 있을 때 사용합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>The values of this column become the names of the new columns.</source>
   <translation>이 열의 값이 새 열의 이름이 됩니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Adds a column with one column divided by another, such as debt by income.</source>
   <translation>부채 ÷ 소득처럼, 한 열을 다른 열로 나눈 열을 추가합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Divides each ticked column by the row’s total of all the ticked ones. The clusters then follow what a row is made of, and not how large it is.</source>
   <translation>체크한 각 열을 그 행에서 체크한 열의 합계로 나눕니다. 그러면 군집이 행의 크기가 아니라 구성에 따라 정해집니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Transpose</source>
   <translation>전치</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Names from</source>
   <translation>이름으로 쓸 열</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Row numbers</source>
   <translation>행 번호</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Ratio of two columns</source>
   <translation>두 열의 비율</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Divide</source>
   <translation>분자</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>The numerator.</source>
   <translation>나누어지는 열입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>By</source>
   <translation>분모</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>The denominator.</source>
   <translation>나누는 열입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Shares of the row’s total</source>
   <translation>행 합계에 대한 구성비</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Swap</source>
   <translation>맞바꾸기</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/reshape/simple_dialogs.py" />
   <source>Tick all</source>
   <translation>모두 선택</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/view.py" />
   <source>Columns of the table</source>
   <translation>표의 열</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/view.py" />
   <source>Press Enter to change the selected columns.</source>
   <translation>Enter 키를 누르면 선택한 열을 바꿀 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/columns/view.py" />
   <source>No column has such a name. Clear the filter to see them all.</source>
   <translation>그런 이름의 열이 없습니다. 모두 보려면 필터를 지우세요.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/agreement_table.py" />
   <source>Known classes</source>
   <translation>정답 클래스</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/agreement_table.py" />
   <source>Agreement between the methods</source>
   <translation>방법 간 일치도</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/agreement_table.py" />
   <source>Classes</source>
   <translation>클래스</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/finder.py" />
   <source>Chosen: {method}, with {k:,} {k:cluster|clusters}.</source>
   <translation>선택한 방법: {method}, 군집 {k:,}개.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/finder.py" />
   <source>The rows form one group.</source>
   <translation>행들은 하나의 그룹을 이룹니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/finder.py" />
   <source>No method could be chosen.</source>
   <translation>방법을 선택하지 못했습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/finder.py" />
   <source>Trying the methods…</source>
   <translation>방법을 시도하는 중…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/finder.py" />
   <source>Stopped before it chose a method.</source>
   <translation>방법을 고르기 전에 중지되었습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/gallery.py" />
   <source>Each method has its default settings, and the data set's k if it needs one.</source>
   <translation>각 방법은 기본 설정을 쓰며, k가 필요하면 데이터 세트의 k를 씁니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/gallery.py" />
   <source>Gray is noise. Click a plot to open that data with that method.</source>
   <translation>회색은 잡음입니다. 플롯을 클릭하면 그 데이터를 그 방법으로 엽니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/gallery.py" />
   <source>Methods against data sets</source>
   <translation>방법과 데이터 세트 비교</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/gallery.py" />
   <source>Click to open it.</source>
   <translation>클릭하면 엽니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/methods.py" />
   <source>Adjusted Rand index: 1 (deepest blue) is the same grouping, and 0 is chance.</source>
   <translation>조정 랜드 지수: 1(가장 진한 파랑)은 같은 분할, 0은 우연 수준입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/methods.py" />
   <source>AGREEMENT</source>
   <translation>일치도</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/methods.py" />
   <source>Every method on this data</source>
   <translation>이 데이터에 적용한 모든 방법</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/methods.py" />
   <source>Click a plot to use its method.</source>
   <translation>플롯을 클릭하면 그 방법을 사용합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/methods.py" />
   <source>Colors match the clusters in use, and gray is noise.</source>
   <translation>색은 사용 중인 군집에 맞추었고, 회색은 잡음입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/methods.py" />
   <source>Show the plot</source>
   <translation>플롯 보기</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/methods.py" />
   <source>Show every method</source>
   <translation>모든 방법 보기</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/methods.py" />
   <source>Here noise counts as one more group.</source>
   <translation>여기서는 잡음도 하나의 그룹으로 셉니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Methods</source>
   <translation>방법</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Gallery</source>
   <translation>갤러리</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Every method on the data sets of the gallery</source>
   <translation>갤러리의 데이터 세트에 적용한 모든 방법</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Pinned results</source>
   <translation>고정한 결과</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Any two pinned results, and the rows that move</source>
   <translation>고정한 두 결과와 이동하는 행</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Runs in step</source>
   <translation>동시 재생</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Another file</source>
   <translation>다른 파일</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Label a later file, and see what has changed</source>
   <translation>이후의 파일에 레이블을 붙이고 무엇이 바뀌었는지 봅니다</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Compare ({n})…</source>
   <translation>비교({n})…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>Choose the rows to label</source>
   <translation>레이블을 붙일 파일 선택</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/page.py" />
   <source>There is no finished run to pin.</source>
   <translation>고정할 수 있는 완료된 실행이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>The result has changed. These figures are of the earlier result.</source>
   <translation>결과가 바뀌었습니다. 이 수치는 이전 결과의 것입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>Compare again</source>
   <translation>다시 비교</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>Shares and drift</source>
   <translation>비율과 드리프트</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>Who moved</source>
   <translation>이동한 대상</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>Choose next month’s file, or drop it here. Its rows get these segments, and this page shows what has changed: the shares, the columns, and who moved.</source>
   <translation>다음 달 파일을 선택하거나 여기에 끌어다 놓으세요. 각 행에 이 세그먼트가 배정되고, 비율과 열의 변화, 이동한 대상이 이 페이지에 표시됩니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>The result has changed. Compare again first.</source>
   <translation>결과가 바뀌었습니다. 먼저 다시 비교하세요.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>Then: {then} · Now: {now}</source>
   <translation>이전: {then} · 현재: {now}</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>Unlike any segment ({n:,})</source>
   <translation>어느 세그먼트와도 다름 ({n:,})</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>Export the labeled rows…</source>
   <translation>레이블이 붙은 행 내보내기…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>Labeling the rows of “{name}”…</source>
   <translation>“{name}”의 행에 레이블을 붙이는 중…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/part.py" />
   <source>Save the labeled rows</source>
   <translation>레이블이 붙은 행 저장</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Then</source>
   <translation>이전</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Now</source>
   <translation>현재</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Change</source>
   <translation>변화</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Mean or share</source>
   <translation>평균 또는 비율</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Effect size</source>
   <translation>효과 크기</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Row</source>
   <translation>행</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Farthest out in</source>
   <translation>가장 벗어난 열</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Value</source>
   <translation>값</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Nearest row has</source>
   <translation>가장 가까운 행의 값</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>× the limit</source>
   <translation>한계의 배수</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Then (gray), now</source>
   <translation>이전(회색), 현재</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/tables.py" />
   <source>Labeled as</source>
   <translation>레이블</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>The effect size is the change of a mean in earlier standard deviations, or Cohen’s h for a share: 0.2 is small, 0.5 medium and 0.8 large. A category shows the value that changed most.</source>
   <translation>효과 크기는 평균의 변화를 이전 표준편차로 잰 값이며, 비율에는 Cohen의 h를 씁니다. 0.2는 작음, 0.5는 중간, 0.8은 큼입니다. 범주는 가장 많이 바뀐 값을 보여 줍니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>To see who moved, choose an id that both files have.</source>
   <translation>이동한 대상을 보려면 두 파일에 모두 있는 ID를 선택하세요.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>Shares then and now</source>
   <translation>이전과 현재의 비율</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>Drift of the columns</source>
   <translation>열의 드리프트</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>{n:,} of {m:,} {m:column|columns} drifted</source>
   <translation>{m:,}개 열 중 {n:,}개 열에 드리프트가 있습니다</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>Rows unlike any segment</source>
   <translation>어느 세그먼트와도 다른 행</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>{n:,} of {m:,} rows {n:is|are} unlike any segment ({share:.1%}).</source>
   <translation>{m:,}개 행 중 {n:,}개 행이 어느 세그먼트와도 다릅니다({share:.1%}).</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>Click a band or a cell to list its ids.</source>
   <translation>띠나 셀을 클릭하면 그 ID가 나열됩니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>List those who moved</source>
   <translation>이동한 대상 나열</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>Ids in the chosen cells</source>
   <translation>선택한 셀의 ID</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>No id</source>
   <translation>ID 없음</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>In a file like the earlier one, about 1% or fewer are.</source>
   <translation>이전과 비슷한 파일에서는 약 1% 이하입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>Match rows by</source>
   <translation>행 대응 기준</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>{n:,} listed</source>
   <translation>{n:,}개 나열됨</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/periods/views.py" />
   <source>Notes on the new file</source>
   <translation>새 파일에 대한 참고 사항</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pin_side.py" />
   <source>Colors are those of the diagram. While rows are selected, the rest are pale.</source>
   <translation>색은 흐름도와 같습니다. 행을 선택하면 나머지는 흐리게 표시됩니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pin_side.py" />
   <source>Name of the pin</source>
   <translation>고정한 결과의 이름</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pin_side.py" />
   <source>Rename</source>
   <translation>이름 바꾸기</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pin_side.py" />
   <source>The present result</source>
   <translation>현재 결과</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pin_side.py" />
   <source>This result is not pinned.</source>
   <translation>이 결과는 고정되어 있지 않습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pins.py" />
   <source>Pin this run, and then change the method, k or the columns. This page shows which rows move.</source>
   <translation>이 실행을 고정한 뒤 방법, k 또는 열을 바꾸세요. 어떤 행이 이동하는지 이 페이지에 나타납니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pins.py" />
   <source>From</source>
   <translation>이전</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pins.py" />
   <source>To</source>
   <translation>이후</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pins.py" />
   <source>Both sides are the same result. Change the method, k or the columns.</source>
   <translation>양쪽이 같은 결과입니다. 방법, k 또는 열을 바꾸세요.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pins.py" />
   <source>{n:,} {n:row is|rows are} in only one of the two, and not compared.</source>
   <translation>{n:,}개 행은 한쪽에만 있어 비교하지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/compare/pins.py" />
   <source>{n:,} {n:row is|rows are} no longer in the data, and cannot be shown or selected.</source>
   <translation>{n:,}개 행은 현재 데이터에 없어 표시하거나 선택할 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/boxes.py" />
   <source>A box holds the middle half of the values, with a line at the median and a diamond at the mean. Whiskers reach the farthest value within 1.5 box heights. The dashes are the median of all rows.</source>
   <translation>상자는 값의 가운데 절반이며, 선은 중앙값, 마름모는 평균입니다. 수염은 상자 높이의 1.5배 안에서 가장 먼 값까지 뻗습니다. 점선은 모든 행의 중앙값입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/boxes.py" />
   <source>Box plots of {column}</source>
   <translation>{column} 상자 그림</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Make one segment of this and another. New rows and exports follow.</source>
   <translation>이 세그먼트를 다른 세그먼트와 하나로 합칩니다. 새 행과 내보내기에도 반영됩니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Type a name, or clear it for the suggested one</source>
   <translation>이름을 입력하세요. 비우면 제안된 이름으로 돌아갑니다</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Description</source>
   <translation>설명</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Describe this segment in your own words</source>
   <translation>이 세그먼트를 직접 설명해 보세요</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Report or slides…</source>
   <translation>보고서 또는 슬라이드…</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Save the findings as slides, a PDF or a web page</source>
   <translation>결과를 슬라이드, PDF 또는 웹 페이지로 저장합니다</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>List rows</source>
   <translation>행 보기</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Unmerge</source>
   <translation>병합 해제</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Merge with</source>
   <translation>병합 대상</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Merging needs two segments.</source>
   <translation>병합하려면 세그먼트가 두 개 필요합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/card.py" />
   <source>Click a segment to see what sets it apart, and to name it.</source>
   <translation>세그먼트를 클릭하면 특징을 보고 이름을 붙일 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/content.py" />
   <source>Run to the end</source>
   <translation>끝까지 실행</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/content.py" />
   <source>The preview of k = {k} is on the Plot page. Click that k to see it here.</source>
   <translation>k = {k}의 미리 보기는 플롯 페이지에 있습니다. 그 k를 클릭하면 여기에 표시됩니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/content.py" />
   <source>The {n:,} largest of {k:,} segments are shown.</source>
   <translation>세그먼트 {k:,}개 중 가장 큰 {n:,}개를 표시합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/content.py" />
   <source>Every row is noise. Change the method’s settings to find segments.</source>
   <translation>모든 행이 잡음입니다. 세그먼트를 찾으려면 방법의 설정을 바꾸세요.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/content.py" />
   <source>The segments are compared here once the run has ended.</source>
   <translation>실행이 끝나면 여기에서 세그먼트를 비교합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Table</source>
   <translation>표</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Box plots</source>
   <translation>상자 그림</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Lines</source>
   <translation>꺾은선</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>All columns</source>
   <translation>모든 열</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Means of the values in the file, and shares of each answer.</source>
   <translation>파일 값의 평균과 각 응답의 비율입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Medians of the values in the file, and shares of each answer.</source>
   <translation>파일 값의 중앙값과 각 응답의 비율입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Sums of the values, and counts of each answer. Dates and scales have none.</source>
   <translation>값의 합계와 각 응답의 개수입니다. 날짜와 순서 척도에는 합계가 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Each segment’s part of the total. Compare it with its share of the rows.</source>
   <translation>합계에서 각 세그먼트가 차지하는 비중입니다. 행의 비율과 비교해 보세요.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>All rows are 100, so 200 is twice their mean. Negative values have no index.</source>
   <translation>모든 행이 100이며, 200은 그 평균의 두 배입니다. 음수에는 지수가 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>The tint is full at 1.5 standard deviations from the mean of all rows.</source>
   <translation>모든 행의 평균에서 1.5 표준편차일 때 색이 가장 진합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Show the share of each answer of a scale, in their order</source>
   <translation>순서 척도의 각 응답 비율을 순서대로 표시합니다</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Widen</source>
   <translation>넓히기</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Hide the side pane, to see more segments at once</source>
   <translation>옆 창을 숨겨 더 많은 세그먼트를 한 번에 봅니다</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Each segment’s mean, in standard deviations from the mean of all rows. A hollow point lies beyond the edge. Click a point to list its rows.</source>
   <translation>각 세그먼트의 평균을 모든 행의 평균과의 차이(표준편차)로 나타냅니다. 속이 빈 점은 가장자리 밖에 있습니다. 점을 클릭하면 그 행을 보여 줍니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Figures to show</source>
   <translation>표시할 수치</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Columns to show</source>
   <translation>표시할 열</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Each answer</source>
   <translation>응답별</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>Low mean</source>
   <translation>평균 낮음</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/controls.py" />
   <source>High mean</source>
   <translation>평균 높음</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/line_chart.py" />
   <source>Standard deviations from the mean of all rows</source>
   <translation>모든 행의 평균과의 차이(표준편차)</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/line_chart.py" />
   <source>Profile lines</source>
   <translation>프로필 꺾은선</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/line_chart.py" />
   <source>{column}: {own}, against {all} overall</source>
   <translation>{column}: {own} (전체 {all})</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>The chance of so large a difference if the segments did not differ, corrected for the number of tests by Holm’s method. A clustered column is not tested, because the segments were made to differ in it.</source>
   <translation>세그먼트에 차이가 없을 때 이만큼 큰 차이가 나올 확률이며, Holm 방법으로 검정 횟수를 보정했습니다. 군집화에 쓴 열은 차이가 나도록 세그먼트를 만들었으므로 검정하지 않습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>{column}: yes</source>
   <translation>{column}: 예</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>Effect</source>
   <translation>효과</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>How well the column tells the segments apart, from 0 to 1. It is the correlation ratio (eta) for numbers, and Cramér’s V for categories.</source>
   <translation>이 열이 세그먼트를 얼마나 잘 구분하는지를 0에서 1로 나타냅니다. 숫자는 상관비(에타), 범주는 크래머의 V입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>{n:,} {n:row has|rows have} a value. Click to list the rows.</source>
   <translation>{n:,}개 행에 값이 있습니다. 클릭하면 행을 보여 줍니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>The middle half is from {low} to {high}.</source>
   <translation>가운데 절반은 {low}부터 {high}까지입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>Nor is this one, as it shares a source with a clustered column.</source>
   <translation>이 열도 군집화에 사용한 열과 출처가 같으므로 검정하지 않습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>Chi-squared test</source>
   <translation>카이제곱 검정</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>Kruskal-Wallis test</source>
   <translation>크러스컬-월리스 검정</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/model.py" />
   <source>~ means that it rests on few rows, and is rough.</source>
   <translation>~는 행이 적어 대략적인 값이라는 뜻입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/table.py" />
   <source>Profiles of the segments</source>
   <translation>세그먼트 프로필</translation>
  </message>
  <message>
   <location filename="../../gui/pages/segments/table.py" />
   <source>Rows and share</source>
   <translation>행 수와 비율</translation>
  </message>
  <message>
   <location filename="../../gui/pages/tabs.py" />
   <source>Pages</source>
   <translation>페이지</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>It has no effect while “{name}” is “{value}”.</source>
   <translation>“{name}”이(가) “{value}”인 동안에는 효과가 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>This is the sweep's result. Choose a start to run afresh.</source>
   <translation>k 탐색에서 얻은 결과입니다. 새로 실행하려면 시작 방법을 선택하세요.</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>METHOD</source>
   <translation>방법</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>The starting centers are run once, as they are.</source>
   <translation>시작 중심은 그대로 한 번만 실행됩니다.</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>This is for a k-means run from centers placed by hand.</source>
   <translation>중심을 직접 배치한 k-평균 실행에서만 쓸 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>The best search goes on from the end of this run.</source>
   <translation>이 실행이 끝난 곳에서 최적 탐색을 이어 갑니다.</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>k-means++ fills the {n:,} empty {n:slot|slots}.</source>
   <translation>빈자리 {n:,}개는 k-means++가 채웁니다.</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>Placed by hand</source>
   <translation>직접 배치</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>More settings</source>
   <translation>추가 설정</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>This run has been improved.</source>
   <translation>이미 개선한 실행입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/panels/algorithm.py" />
   <source>Wait for the run to end.</source>
   <translation>실행이 끝날 때까지 기다리세요.</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>constant</source>
   <translation>상수</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>empty</source>
   <translation>비어 있음</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>classes</source>
   <translation>클래스</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>scale</source>
   <translation>순서 척도</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>describes</source>
   <translation>설명용</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>ignored</source>
   <translation>무시됨</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>The usual columns</source>
   <translation>기본 열</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>Ticked, its {n} values together weigh as one column.</source>
   <translation>선택하면 값 {n}가지를 합쳐 열 하나의 가중치를 갖습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>Columns to cluster</source>
   <translation>군집화할 열</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>Show on the Columns page</source>
   <translation>열 페이지에서 보기</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>Name the points by this column</source>
   <translation>이 열을 점 이름으로 사용</translation>
  </message>
  <message>
   <location filename="../../gui/panels/column_list.py" />
   <source>To cluster it, give it another role on the Columns page.</source>
   <translation>군집화하려면 열 페이지에서 다른 역할을 지정하세요.</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Automatic: standardized columns</source>
   <translation>자동: 각 열을 표준화</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Standardized</source>
   <translation>표준화</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Each column has mean 0 and variance 1.</source>
   <translation>각 열의 평균은 0, 분산은 1입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Min–max</source>
   <translation>최소–최대</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Each column runs from 0 to 1.</source>
   <translation>각 열의 범위는 0부터 1까지입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Robust</source>
   <translation>로버스트</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Each column has median 0 and interquartile range 1.</source>
   <translation>각 열의 중앙값은 0, 사분위 범위는 1입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Not scaled</source>
   <translation>스케일링 안 함</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Distances are in the data's own units.</source>
   <translation>거리는 데이터의 원래 단위로 잽니다.</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>What to do with a missing cell, unless its column has a choice of its own.</source>
   <translation>결측 셀의 처리 방법입니다. 열에 따로 정한 방법이 있으면 그것을 따릅니다.</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>{n:,} {n:note|notes} on the Columns page</source>
   <translation>열 페이지에 참고 사항 {n:,}건</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>See the Columns page</source>
   <translation>열 페이지 보기</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Put the left-out rows back</source>
   <translation>제외한 행 다시 포함</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>{n:,} {n:row|rows}, {used:,} of {m:,} {m:column|columns}</source>
   <translation>{n:,}개 행, {m:,}개 열 중 {used:,}개</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>{n:,} {n:logarithm|logarithms}</source>
   <translation>로그 {n:,}개</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>DATA</source>
   <translation>데이터</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>{name} (edited)</source>
   <translation>{name}(편집됨)</translation>
  </message>
  <message>
   <location filename="../../gui/panels/dataset.py" />
   <source>Choose a data set</source>
   <translation>데이터 세트 선택</translation>
  </message>
  <message>
   <location filename="../../gui/panels/gallery.py" />
   <source>Data sets</source>
   <translation>데이터 세트</translation>
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>Paint at least {k:,} points, or type them in the table</source>
   <translation>점을 {k:,}개 이상 그리거나 표에 입력하세요</translation>
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>Iteration controls</source>
   <translation>반복 제어</translation>
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>There is nothing to run yet</source>
   <translation>아직 실행할 것이 없습니다</translation>
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>This is the start.</source>
   <translation>여기가 처음입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>Canceled. Press Play to go on</source>
   <translation>취소했습니다. 계속하려면 재생을 누르세요</translation>
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>The run has ended.</source>
   <translation>실행이 끝났습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>Change the points, then press Play</source>
   <translation>점을 바꾼 다음 재생을 누르세요</translation>
  </message>
  <message>
   <location filename="../../gui/panels/iteration.py" />
   <source>Press Play to start</source>
   <translation>재생을 눌러 시작하세요</translation>
  </message>
  <message>
   <location filename="../../gui/panels/start_table.py" />
   <source>Filled by k-means++. Click on the canvas or type to place it.</source>
   <translation>k-means++가 채웠습니다. 직접 배치하려면 캔버스를 클릭하거나 값을 입력하세요.</translation>
  </message>
  <message>
   <location filename="../../gui/panels/start_table.py" />
   <source>Starting centers</source>
   <translation>초기 중심</translation>
  </message>
  <message>
   <location filename="../../gui/panels/timeline.py" />
   <source>Timeline</source>
   <translation>타임라인</translation>
  </message>
  <message>
   <location filename="../../gui/panels/timeline.py" />
   <source>Drag to move through the run.</source>
   <translation>드래그하여 실행 과정을 이동합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/shell/editing.py" />
   <source>Copied</source>
   <translation>복사했습니다</translation>
  </message>
  <message>
   <location filename="../../gui/shell/error_reporter.py" />
   <source>Something went wrong inside Centroid Lab. Your work is still open.</source>
   <translation>Centroid Lab 내부에서 오류가 발생했습니다. 작업은 그대로 열려 있습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/shell/error_reporter.py" />
   <source>They are also in “{name}”.</source>
   <translation>이 내용은 “{name}”에도 기록되어 있습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/shell/error_reporter.py" />
   <source>Details…</source>
   <translation>자세히…</translation>
  </message>
  <message>
   <location filename="../../gui/shell/error_reporter.py" />
   <source>Details of the error</source>
   <translation>오류 세부 정보</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Click</source>
   <translation>클릭</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Place a center</source>
   <translation>중심 배치</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Drag a center</source>
   <translation>중심 드래그</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Move it, and start again from there</source>
   <translation>중심을 옮기고 거기서 다시 시작</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Right click, Delete</source>
   <translation>오른쪽 클릭, Delete</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Remove a center</source>
   <translation>중심 삭제</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Drag, Shift+arrows</source>
   <translation>드래그, Shift+화살표</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Pan, or turn the 3-D view</source>
   <translation>화면 이동 또는 3-D 보기 회전</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Right drag, Shift+drag</source>
   <translation>오른쪽 드래그, Shift+드래그</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Pan, with any tool</source>
   <translation>도구와 관계없이 화면 이동</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Wheel, F</source>
   <translation>휠, F</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Zoom; fit to the data</source>
   <translation>확대/축소, 데이터에 맞추기</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Play or pause</source>
   <translation>재생 또는 일시 정지</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Right, Left</source>
   <translation>→, ←</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>One half-step forward or back</source>
   <translation>반 단계 앞으로 또는 뒤로</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>End, Home</source>
   <translation>End, Home</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Run to the end; back to the start</source>
   <translation>끝까지 실행, 처음으로</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Centers, spray, single points, eraser</source>
   <translation>중심, 스프레이, 점, 지우개</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Select rows with a lasso; leave them out</source>
   <translation>올가미로 행 선택, 선택한 행 제외</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>See which cluster a new row would join</source>
   <translation>새 행이 속할 군집 확인</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Ctrl+1, Ctrl+2</source>
   <translation>Ctrl+1, Ctrl+2</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>The Plot page; the Columns page</source>
   <translation>플롯 페이지, 열 페이지</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Ctrl+4, Ctrl+P</source>
   <translation>Ctrl+4, Ctrl+P</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>The Compare page; pin this run</source>
   <translation>비교 페이지, 이 실행 고정</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Point-and-click clustering. Free software under the MIT licence.</source>
   <translation>클릭만으로 하는 군집 분석. MIT 라이선스를 따르는 자유 소프트웨어입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>Mouse and keys</source>
   <translation>마우스와 키보드</translation>
  </message>
  <message>
   <location filename="../../gui/shell/help.py" />
   <source>About</source>
   <translation>정보</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>The new data opens when you have finished here.</source>
   <translation>여기 작업을 마치면 새 데이터가 열립니다.</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>Clusters</source>
   <translation>군집</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>Choose k</source>
   <translation>k 선택</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>Starts</source>
   <translation>초기값</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>Results</source>
   <translation>결과</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>Saved “{name}”</source>
   <translation>“{name}” 저장됨</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>There is nothing to undo.</source>
   <translation>실행 취소할 작업이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>There is nothing to redo.</source>
   <translation>다시 실행할 작업이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>No changed data has been closed.</source>
   <translation>변경한 뒤 닫은 데이터가 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/shell/main_window.py" />
   <source>No center has been placed.</source>
   <translation>배치한 중심이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/card.py" />
   <source>Use {method}</source>
   <translation>{method} 사용</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/card.py" />
   <source>Weighing the evidence</source>
   <translation>근거를 따져 보는 중</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/card.py" />
   <source>Start again</source>
   <translation>다시 시작</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/card.py" />
   <source>Use {method} with k = {k}</source>
   <translation>k = {k}로 {method} 사용</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/card.py" />
   <source>k = {k}</source>
   <translation>k = {k}</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/card.py" />
   <source>Trying each k…</source>
   <translation>k를 하나씩 시도하는 중…</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/card.py" />
   <source>The sweep was stopped before it could advise.</source>
   <translation>추천 값이 나오기 전에 k 탐색이 중지되었습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/card.py" />
   <source>Choose some data first.</source>
   <translation>먼저 데이터를 선택하세요.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>It always falls. Look for a sharp elbow well below the gray band, which is where data with no groups would lie.</source>
   <translation>관성은 항상 줄어듭니다. 회색 띠(그룹이 없는 데이터의 위치)보다 훨씬 아래에서 뚜렷하게 꺾이는 엘보를 찾으세요.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Inertia + λ·k·ln n</source>
   <translation>관성 + λ·k·ln n</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Each cluster has a price, and the lowest point is the best bargain. Trust it if it stays put as you move λ.</source>
   <translation>군집마다 비용을 매기므로 가장 낮은 점이 가장 좋습니다. λ를 움직여도 그대로라면 믿을 만합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Mean silhouette</source>
   <translation>평균 실루엣</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Higher is better. Skewed data with no groups can score high too.</source>
   <translation>높을수록 좋습니다. 그룹이 없어도 치우친 데이터는 높게 나올 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Calinski-Harabasz</source>
   <translation>칼린스키-하라바츠</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Spread between clusters over spread within them. Look for a clear peak, not a steady climb.</source>
   <translation>군집 간 분산을 군집 내 분산으로 나눈 값입니다. 꾸준한 상승이 아닌 뚜렷한 봉우리를 찾으세요.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Undefined for one cluster, or when the inertia is 0.</source>
   <translation>군집이 하나이거나 관성이 0이면 정의되지 않습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Davies-Bouldin</source>
   <translation>데이비스-볼딘</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>How much each cluster overlaps its closest rival. Lower is better.</source>
   <translation>각 군집이 가장 비슷한 군집과 겹치는 정도입니다. 낮을수록 좋습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Gap statistic</source>
   <translation>갭 통계량</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>How far the inertia lies below that of data with no groups. Near or under 0, the clusters are no better than chance.</source>
   <translation>관성이 그룹 없는 데이터보다 얼마나 낮은지 나타냅니다. 0에 가깝거나 음수이면 우연보다 나을 것이 없는 군집입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Undefined when the inertia is 0.</source>
   <translation>관성이 0이면 정의되지 않습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>{score} for each k</source>
   <translation>k별 {score}</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>This method does not seek the lowest inertia, so a good k may show no elbow. The gray band is k-means on data with no groups.</source>
   <translation>이 방법은 관성을 최소화하지 않으므로 좋은 k에서도 엘보가 없을 수 있습니다. 회색 띠는 그룹이 없는 데이터에 대한 k-means입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>elbow</source>
   <translation>엘보</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>lowest</source>
   <translation>최저</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/curves.py" />
   <source>Number of clusters, k</source>
   <translation>군집 수 k</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/table.py" />
   <source>Lowest stability</source>
   <translation>최저 안정성</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/table.py" />
   <source>Explained</source>
   <translation>설명 비율</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/table.py" />
   <source>Smallest</source>
   <translation>최소</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/table.py" />
   <source>The number of clusters.</source>
   <translation>군집의 개수입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/table.py" />
   <source>Lowest stability is the weakest cluster's Jaccard overlap with resampled clusters.</source>
   <translation>최저 안정성은 가장 약한 군집과 재표본 군집의 Jaccard 겹침입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/table.py" />
   <source>Explained is the share of the variance that lies between clusters.</source>
   <translation>설명 비율은 분산 중 군집 사이에 있는 비율입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/table.py" />
   <source>Smallest is the smallest cluster's share of the rows.</source>
   <translation>최소는 가장 작은 군집이 차지하는 행의 비율입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/table.py" />
   <source>Stability, variance explained and smallest cluster for each k</source>
   <translation>k별 안정성, 설명된 분산, 가장 작은 군집</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/table.py" />
   <source>Click to use k = {k}.</source>
   <translation>클릭하여 k = {k} 사용.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/tree.py" />
   <source>How rows flow from one k to the next</source>
   <translation>k가 늘어날 때 행의 흐름</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/tree.py" />
   <source>Clean splits suggest real groups. Much crossing suggests arbitrary cuts.</source>
   <translation>깔끔하게 갈라지면 실제 그룹일 가능성이 높고, 많이 엇갈리면 임의로 자른 것일 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/tree.py" />
   <source>Rows, by cluster</source>
   <translation>군집별 행</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>k = {k}: {value}. Click to use.</source>
   <translation>k = {k}: {value}. 클릭하면 사용합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>k = {k}: {value}. Point to preview, click to use.</source>
   <translation>k = {k}: {value}. 가리키면 미리 보기, 클릭하면 적용.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>Score for each k</source>
   <translation>k별 점수</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>Bold: advised. Tinted: in use.</source>
   <translation>굵게: 추천. 음영: 사용 중.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>The last k to try</source>
   <translation>시도할 최대 k</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>Point at a k to preview it. Click to use it.</source>
   <translation>k를 가리키면 미리 보고, 클릭하면 적용합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>Curve</source>
   <translation>곡선</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>Log axis</source>
   <translation>로그 축</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>Flows</source>
   <translation>흐름</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>Play through</source>
   <translation>차례로 재생</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>auto</source>
   <translation>자동</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/choose_k/view.py" />
   <source>Up to k</source>
   <translation>최대 k</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>{n:,} {n:row is|rows are} marked on the canvas, as not of {n:its|their} cluster's main class.</source>
   <translation>소속 군집의 주된 클래스와 다른 {n:,}개 행을 캔버스에 표시했습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>Rows by class and cluster</source>
   <translation>클래스 및 군집별 행 수</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>1 is a perfect match, and 0 is what chance would give.</source>
   <translation>1은 완전히 일치, 0은 우연 수준입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>It leaves out {n:,} {n:row|rows} with no known class.</source>
   <translation>클래스를 알 수 없는 {n:,}개 행은 제외합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>ADJUSTED RAND INDEX</source>
   <translation>조정 랜드 지수</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>It leaves out {n:,} {n:row|rows} of generated noise or added points.</source>
   <translation>생성된 잡음이거나 추가한 점인 {n:,}개 행은 제외합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>Class</source>
   <translation>클래스</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>If a column holds the true classes, choose it above.</source>
   <translation>정답 클래스가 담긴 열이 있으면 위에서 선택하세요.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>Assign the points, or run to the end, to compare them.</source>
   <translation>비교하려면 점을 할당하거나 끝까지 실행하세요.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/classes.py" />
   <source>The generator's groups</source>
   <translation>생성할 때의 그룹</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>Measured in the scaled space. The table is in the data's own units.</source>
   <translation>스케일링한 공간에서 측정했습니다. 표는 데이터의 원래 단위입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>The sum of squared distances from points to their centers, once assigned.</source>
   <translation>점을 할당한 뒤 구하는, 각 점에서 중심까지 거리의 제곱합입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>The sum of squared distances from points to their centers.</source>
   <translation>각 점에서 중심까지 거리의 제곱합입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>The stability of these clusters has not been tested.</source>
   <translation>이 군집들의 안정성은 아직 검사하지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>Testing the clusters on resamples</source>
   <translation>재표본으로 군집을 검사하는 중</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>CLUSTERS</source>
   <translation>군집</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>STABLE</source>
   <translation>안정</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>INERTIA</source>
   <translation>관성</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>{n:,} {n:row has|rows have} not been reached yet.</source>
   <translation>{n:,}개 행에는 아직 도달하지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/headline.py" />
   <source>{n:,} {n:row is|rows are} noise, in no cluster.</source>
   <translation>{n:,}개 행은 잡음이며 어느 군집에도 속하지 않습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/heat.py" />
   <source>{shift:+.2f} standard deviations from the mean of all rows</source>
   <translation>전체 행의 평균에서 {shift:+.2f} 표준편차</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/heat.py" />
   <source>Deviations from the mean</source>
   <translation>평균과의 차이(표준편차)</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/heat.py" />
   <source>Heat map of the means</source>
   <translation>평균 히트맵</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/heat.py" />
   <source>Heat map of the centers</source>
   <translation>중심 히트맵</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/names.py" />
   <source>{share:.1%} of the clustered rows</source>
   <translation>군집화한 행의 {share:.1%}</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/names.py" />
   <source>Select its rows</source>
   <translation>소속 행 선택</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/names.py" />
   <source>Double-click to rename it.</source>
   <translation>두 번 클릭하여 이름을 바꿉니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/names.py" />
   <source>Use the suggested name</source>
   <translation>추천 이름 사용</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/names.py" />
   <source>Click to choose a color.</source>
   <translation>클릭하여 색을 선택합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/spreads.py" />
   <source>{arrow} {own} against {all}</source>
   <translation>{arrow} {own} (전체 {all})</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/spreads.py" />
   <source>The spread of each column</source>
   <translation>열별 분포</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/spreads.py" />
   <source>Profile of cluster {n}</source>
   <translation>군집 {n} 프로필</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/stability.py" />
   <source>Stable means repeatable, not that the groups are real.</source>
   <translation>안정적이라는 것은 재현된다는 뜻이며, 그룹이 실제로 있다는 뜻은 아닙니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/stability.py" />
   <source>Color the rows that change sides</source>
   <translation>소속이 바뀌는 행을 색으로 표시</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/stability.py" />
   <source>Select them</source>
   <translation>해당 행 선택</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/stability.py" />
   <source>{n:,} resamples</source>
   <translation>재표본 {n:,}개</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/stability.py" />
   <source>The palest points were in no resample.</source>
   <translation>가장 옅은 점은 어느 재표본에도 들어가지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/view.py" />
   <source>The sizes count {n:,} {n:outlier|outliers}, and the centers do not.</source>
   <translation>이상치 {n:,}개는 크기에 포함되지만 중심에는 반영되지 않습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/view.py" />
   <source>Inertia: {value}.</source>
   <translation>관성: {value}.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/view.py" />
   <source>Copy the sizes, this table and the inertia, with all their digits</source>
   <translation>크기, 이 표, 관성을 모든 자릿수로 복사합니다</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/view.py" />
   <source>Export…</source>
   <translation>내보내기…</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/view.py" />
   <source>Export the table, with each row's cluster</source>
   <translation>각 행의 군집을 붙여 표를 내보냅니다</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/view.py" />
   <source>MEANS</source>
   <translation>평균</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/clusters/view.py" />
   <source>CENTERS</source>
   <translation>중심</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/silhouette/chart.py" />
   <source>Silhouette of each row</source>
   <translation>각 행의 실루엣</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/silhouette/view.py" />
   <source>Work it out exactly</source>
   <translation>정확히 계산</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/silhouette/view.py" />
   <source>MEAN SILHOUETTE</source>
   <translation>평균 실루엣</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/silhouette/view.py" />
   <source>Select below 0</source>
   <translation>0 미만 선택</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/silhouette/view.py" />
   <source>Drag over bars to select.</source>
   <translation>막대를 드래그하여 선택하세요.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/silhouette/view.py" />
   <source>Assign the points, or run to the end, to score them.</source>
   <translation>점수를 보려면 점을 할당하거나 끝까지 실행하세요.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/query.py" />
   <source>Selected</source>
   <translation>선택한 행</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/query.py" />
   <source>With gaps</source>
   <translation>결측값이 있는 행</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/rows.py" />
   <source>Distance</source>
   <translation>거리</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/rows.py" />
   <source>{cluster}, outlier</source>
   <translation>{cluster}, 이상치</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/view.py" />
   <source>Rows of the data</source>
   <translation>데이터의 행</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/view.py" />
   <source>Sort up by this column</source>
   <translation>이 열로 오름차순 정렬</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/view.py" />
   <source>Sort down by this column</source>
   <translation>이 열로 내림차순 정렬</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/view.py" />
   <source>Do not sort</source>
   <translation>정렬 해제</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/view.py" />
   <source>Find text, or type: x &gt; 5</source>
   <translation>검색어 또는 조건(예: x &gt; 5)</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/view.py" />
   <source>Compare a column with &gt;, &lt;, = or !=. Put ; between conditions.</source>
   <translation>&gt;, &lt;, =, != 기호로 열을 비교합니다. 조건은 세미콜론(;)으로 구분합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/view.py" />
   <source>Rows to list</source>
   <translation>표시할 행</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/view.py" />
   <source>Click a title to sort. Type to change a number. The last row adds a point, and Delete removes rows.</source>
   <translation>머리글을 클릭하면 정렬되고, 입력하면 숫자가 바뀝니다. 마지막 행에서 점을 추가하고 Delete 키로 행을 삭제합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/tabs/table/view.py" />
   <source>{n:,} of {total:,} {total:row|rows}</source>
   <translation>{total:,}개 행 중 {n:,}개</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/banner.py" />
   <source>Dismiss</source>
   <translation>닫기</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/cross_view.py" />
   <source>{moved:,} of {n:,} rows {moved:moves|move} ({share:.1%}).</source>
   <translation>{n:,}개 행 중 {moved:,}개가 이동합니다({share:.1%}).</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/cross_view.py" />
   <source>Adjusted Rand index {value}</source>
   <translation>조정 랜드 지수 {value}</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/cross_view.py" />
   <source>Select the rows that move</source>
   <translation>이동하는 행 선택</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/cross_view.py" />
   <source>Each cluster is paired with its best match, in bold. All other rows move.</source>
   <translation>각 군집은 가장 잘 맞는 군집과 짝지어 굵게 표시합니다. 나머지 행은 이동한 것으로 봅니다.</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/cross_view.py" />
   <source>Click a band or a cell to select its rows.</source>
   <translation>띠나 셀을 클릭하면 그 행을 선택합니다.</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/cross_view.py" />
   <source>From ↓  To →</source>
   <translation>이전 ↓  이후 →</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/cross_view.py" />
   <source>Cross-table</source>
   <translation>교차표</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/cross_view.py" />
   <source>No row moves.</source>
   <translation>이동하는 행이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/find_controls.py" />
   <source>Keep k = {k}</source>
   <translation>k = {k} 유지</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/find_controls.py" />
   <source>There are no rows to cluster.</source>
   <translation>군집화할 행이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/flow_diagram.py" />
   <source>{n:,} {n:row|rows}</source>
   <translation>{n:,}개 행</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/flow_diagram.py" />
   <source>Flow diagram</source>
   <translation>흐름도</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/k_chart.py" />
   <source>Data with no groups</source>
   <translation>그룹이 없는 데이터</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/k_chart.py" />
   <source>Chosen: k = {k}</source>
   <translation>선택: k = {k}</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/progress.py" />
   <source>Progress</source>
   <translation>진행률</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/stopped.py" />
   <source>Continue</source>
   <translation>계속</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/stopped.py" />
   <source>Stopped before it was finished.</source>
   <translation>끝나기 전에 중지되었습니다.</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/trial_grid.py" />
   <source>{k:,} {k:cluster|clusters}, {share:.0%} noise</source>
   <translation>군집 {k:,}개, 잡음 {share:.0%}</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/trial_grid.py" />
   <source>{k:,} {k:cluster|clusters}</source>
   <translation>군집 {k:,}개</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/trial_grid.py" />
   <source>On a sample of {n:,} rows.</source>
   <translation>표본 {n:,}개 행 기준입니다.</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/trial_grid.py" />
   <source>{k:,} {k:class|classes}</source>
   <translation>클래스 {k:,}개</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/trial_grid.py" />
   <source>Agreement with the classes: {value:.2f}</source>
   <translation>클래스와의 일치도: {value:.2f}</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/trial_grid.py" />
   <source>In use</source>
   <translation>사용 중</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/trial_grid.py" />
   <source>Stopped</source>
   <translation>중지됨</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/trial_grid.py" />
   <source>Best fit</source>
   <translation>최적</translation>
  </message>
  <message>
   <location filename="../../gui/widgets/trial_grid.py" />
   <source>Click to use it.</source>
   <translation>클릭하면 사용합니다.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/column_colors.py" />
   <source>Coloring the points</source>
   <translation>점에 색을 입히는 중</translation>
  </message>
  <message>
   <location filename="../../core/analysis/cross_table.py" />
   <source>{n:,} small clusters</source>
   <translation>작은 군집 {n:,}개</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/drift.py" />
   <source>{change:+.1f} points</source>
   <translation>{change:+.1f}%p</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/drift.py" />
   <source>{column}: new values</source>
   <translation>{column}: 새 값</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/drift.py" />
   <source>{column}: missing</source>
   <translation>{column}: 결측</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/drift.py" />
   <source>{change:+,.0f} days</source>
   <translation>{change:+,.0f}일</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/drift.py" />
   <source>negligible</source>
   <translation>미미함</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/drift.py" />
   <source>may be chance</source>
   <translation>우연일 수 있음</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/drift.py" />
   <source>small</source>
   <translation>작음</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/drift.py" />
   <source>medium</source>
   <translation>중간</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/drift.py" />
   <source>large</source>
   <translation>큼</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>{moved:,} of the {both:,} in both files changed segment ({share:.1%}).</source>
   <translation>두 파일에 모두 있는 {both:,}개 중 {moved:,}개의 세그먼트가 바뀌었습니다({share:.1%}).</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>New: {new:,}. Gone: {gone:,}.</source>
   <translation>신규: {new:,}. 이탈: {gone:,}.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>No id could be matched. Check that the files use the same ids.</source>
   <translation>대응되는 ID가 없습니다. 두 파일이 같은 ID를 쓰는지 확인하세요.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>“{column}” counts the rows of each file. If it is only a row number, these moves mean nothing.</source>
   <translation>“{column}”은(는) 각 파일의 행 순번입니다. 단순한 행 번호라면 이 이동은 의미가 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>Left out: {n:,} {n:row|rows} with no id.</source>
   <translation>제외: ID가 없는 {n:,}개 행.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>Left out: {n:,} repeated {n:id|ids}, such as “{id}”.</source>
   <translation>제외: “{id}” 등 중복된 ID {n:,}개.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>Left out: {n:,} {n:id|ids} that leading zeros make ambiguous, such as “{id}”.</source>
   <translation>제외: “{id}” 등 앞자리 0 때문에 모호한 ID {n:,}개.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>Left out: {n:,} {n:id|ids} whose row has no cluster.</source>
   <translation>제외: 행에 군집이 없는 ID {n:,}개.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>{n:,} {n:id was|ids were} matched without leading zeros, such as “{then}” with “{now}”.</source>
   <translation>“{then}”과(와) “{now}” 등 ID {n:,}개는 앞자리 0을 무시하고 대응시켰습니다.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>New</source>
   <translation>신규</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/moves.py" />
   <source>Gone</source>
   <translation>이탈</translation>
  </message>
  <message>
   <location filename="../../core/analysis/periods/unlike.py" />
   <source>A row is unlike any segment if, in the scaled columns, it is far from every earlier row that is in a segment: more than 1.25 times the distance within which 99% of the earlier rows have such a neighbor, and at least a quarter of a standard deviation.</source>
   <translation>스케일링한 열에서, 세그먼트에 속한 이전의 모든 행과 멀리 떨어진 행은 어느 세그먼트와도 다르다고 봅니다. 이전 행의 99%가 그런 이웃을 갖는 거리의 1.25배를 넘고, 표준편차의 4분의 1 이상인 경우입니다.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>{column} is lower: {own} on average, against {all} overall.</source>
   <translation>{column} 낮음: 평균 {own}, 전체는 {all}입니다.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>These {rows} of the rows account for {share} of {column}.</source>
   <translation>행의 {rows}가 {column}의 {share}를 차지합니다.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>{column}: “{level}” for {own}, against {all} overall.</source>
   <translation>{column}: “{level}” {own}, 전체는 {all}입니다.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>{column}: yes for {own}, against {all} overall.</source>
   <translation>{column}: 예 {own}, 전체는 {all}입니다.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>{column} is earlier: {own} on average, against {all} overall.</source>
   <translation>{column} 더 이른 편: 평균 {own}, 전체는 {all}입니다.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>{column} is higher: {own} on average, against {all} overall.</source>
   <translation>{column} 높음: 평균 {own}, 전체는 {all}입니다.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>{column} is later: {own} on average, against {all} overall.</source>
   <translation>{column} 더 늦은 편: 평균 {own}, 전체는 {all}입니다.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>{column}: the median answer is “{own}”, against “{all}” overall.</source>
   <translation>{column}: 응답의 중앙값은 “{own}”, 전체는 “{all}”입니다.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>It has no rows.</source>
   <translation>행이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/findings.py" />
   <source>It is close to the overall average in every column.</source>
   <translation>모든 열에서 전체 평균에 가깝습니다.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/measures.py" />
   <source>Median</source>
   <translation>중앙값</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/measures.py" />
   <source>Share of total</source>
   <translation>합계 대비 비중</translation>
  </message>
  <message>
   <location filename="../../core/analysis/profiles/measures.py" />
   <source>Index</source>
   <translation>지수</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>Stability is the mean overlap over resamples: stable from {stable}, dissolved up to {low}.</source>
   <translation>안정성은 재표본에서의 평균 겹침입니다. {stable} 이상은 안정, {low} 이하는 해체입니다.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>The rows are resampled and clustered again, and each cluster is compared with the most similar new one. Their Jaccard overlap is 1 if they have the same rows. A stable cluster comes back, but need not be well separated from the others.</source>
   <translation>행을 재표집해 다시 군집화하고, 각 군집을 가장 비슷한 새 군집과 비교합니다. 행이 모두 같으면 자카드 겹침은 1입니다. 안정적인 군집은 다시 나타나지만, 다른 군집과 잘 분리되어 있다는 뜻은 아닙니다.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>stable</source>
   <translation>안정</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>doubtful</source>
   <translation>불확실</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>dissolves</source>
   <translation>해체</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>too small</source>
   <translation>너무 작음</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>{n:,} {n:cluster is|clusters are} too small to judge.</source>
   <translation>군집 {n:,}개는 너무 작아 판단할 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>{n:,} {n:row changes|rows change} sides at least {share:.0%} of the time.</source>
   <translation>{n:,}개 행은 {share:.0%} 이상의 빈도로 소속이 바뀝니다.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>With fewer than two clusters, stability says nothing.</source>
   <translation>군집이 두 개 미만이면 안정성은 의미가 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>Every cluster comes back when the rows are resampled.</source>
   <translation>행을 재표집해도 모든 군집이 다시 나타납니다.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>{n:,} {n:cluster dissolves|clusters dissolve} when the rows are resampled, and may be due to chance.</source>
   <translation>행을 재표집하면 군집 {n:,}개가 해체되며, 우연히 생긴 것일 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>{n:,} {n:cluster comes|clusters come} back only in part when the rows are resampled.</source>
   <translation>행을 재표집하면 군집 {n:,}개는 일부만 다시 나타납니다.</translation>
  </message>
  <message>
   <location filename="../../core/analysis/stability.py" />
   <source>There were {n:,} resamples.</source>
   <translation>재표본은 {n:,}개입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Scaling</source>
   <translation>스케일링</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>How the columns are put on one scale before distances are measured. Automatic also takes the logarithm of skewed amounts, weighs rare answers down, and sets outliers aside.</source>
   <translation>거리를 재기 전에 열의 척도를 맞추는 방법입니다. “자동”은 이에 더해 치우친 수치를 로그 변환하고, 드문 응답의 가중치를 낮추며, 이상치를 따로 둡니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Standardize</source>
   <translation>표준화</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>What to do with a row that lacks a value.</source>
   <translation>값이 빠진 행을 처리하는 방법입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Fill with the median</source>
   <translation>중앙값으로 채우기</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Fill with zero</source>
   <translation>0으로 채우기</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Leave the row out</source>
   <translation>행 제외</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>The clustering method.</source>
   <translation>군집화 방법입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>k-means</source>
   <translation>k-평균</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Spectral</source>
   <translation>스펙트럼</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Gaussian mixture</source>
   <translation>가우스 혼합 모형</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Hierarchical</source>
   <translation>계층적</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>DBSCAN</source>
   <translation>DBSCAN</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>HDBSCAN</source>
   <translation>HDBSCAN</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>k-medoids</source>
   <translation>k-medoids</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>How the distance between two rows is measured. Automatic is Gower when a category is clustered, and otherwise Euclidean.</source>
   <translation>두 행 사이의 거리를 재는 방법입니다. 자동은 범주를 군집화할 때 Gower 거리를, 그 외에는 유클리드 거리를 씁니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Euclidean</source>
   <translation>유클리드</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Manhattan</source>
   <translation>맨해튼</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Gower</source>
   <translation>Gower</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>How the starting centers are chosen.</source>
   <translation>초기 중심을 고르는 방법입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>k-means++</source>
   <translation>k-means++</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Random rows</source>
   <translation>무작위 행</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Random partition</source>
   <translation>무작위 분할</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Farthest first</source>
   <translation>최원점 우선</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Search</source>
   <translation>탐색</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>How hard to look for the lowest inertia.</source>
   <translation>가장 낮은 관성을 얼마나 철저히 찾을지 정합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Best</source>
   <translation>최적</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Restarts</source>
   <translation>재시작</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>One run</source>
   <translation>한 번 실행</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>How many starts the search “restarts” tries.</source>
   <translation>“재시작” 탐색에서 시도할 초기값의 개수입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Min. samples</source>
   <translation>최소 표본 수</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>How many rows, itself included, must lie near a row for it to be in a dense region. 0 takes it from the data.</source>
   <translation>어떤 행이 밀집 영역에 있다고 보려면 근처에 있어야 하는 행의 수(자신 포함)입니다. 0이면 데이터에서 정합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Min. size</source>
   <translation>최소 크기</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>The fewest rows that count as a cluster. 0 takes it from the data.</source>
   <translation>군집으로 인정하는 최소 행 수입니다. 0이면 데이터에서 정합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Rows at most this far apart, after scaling, are neighbors. 0 takes it from the data.</source>
   <translation>스케일링 후 거리가 이 값 이하인 행은 서로 이웃입니다. 0이면 데이터에서 정합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Start at row</source>
   <translation>시작 행</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>The row that DBSCAN looks at first. It changes the order of the clusters, and not their rows. 0 starts in the largest cluster.</source>
   <translation>DBSCAN이 가장 먼저 살펴보는 행입니다. 군집의 순서만 바뀌고 속한 행은 바뀌지 않습니다. 0이면 가장 큰 군집에서 시작합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Linkage</source>
   <translation>연결법</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>For hierarchical clustering: how the distance between two clusters is measured.</source>
   <translation>계층적 군집화용: 두 군집 사이의 거리를 재는 방법입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Ward</source>
   <translation>와드 연결</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Average</source>
   <translation>평균 연결</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Complete</source>
   <translation>완전 연결</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Single</source>
   <translation>단일 연결</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>For a mixture: whether k is the number given, or the one with the lowest BIC. A command with no -k uses BIC.</source>
   <translation>혼합 모형용: k를 지정한 수로 할지, BIC가 가장 낮은 수로 할지 정합니다. -k가 없는 명령은 BIC를 사용합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>By hand</source>
   <translation>직접 지정</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>By BIC</source>
   <translation>BIC 기준</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Covariance</source>
   <translation>공분산</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>For a mixture: the shapes that clusters may have. Full: any ellipse. Tied: one ellipse for all. Diagonal: ellipses along the axes. Spherical: circles.</source>
   <translation>혼합 모형용: 군집이 가질 수 있는 모양입니다. 완전: 임의의 타원. 공통: 모두 같은 타원. 대각: 축을 따르는 타원. 구형: 원.</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Full</source>
   <translation>완전</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Tied</source>
   <translation>공통</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Diagonal</source>
   <translation>대각</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Spherical</source>
   <translation>구형</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Least variance</source>
   <translation>최소 분산</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>For a mixture: the least variance of a cluster in any direction, as a share of the columns' variances. About 0.05 helps where there are many columns.</source>
   <translation>혼합 모델용: 어느 방향에서든 군집이 갖는 최소 분산이며, 열 분산에 대한 비율입니다. 열이 많을 때는 0.05 정도가 도움이 됩니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>The most iterations that one run may take.</source>
   <translation>실행 한 번의 최대 반복 횟수입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Graph</source>
   <translation>그래프</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>For spectral clustering: which rows count as similar.</source>
   <translation>스펙트럼 군집화에서 어떤 행끼리 비슷하다고 볼지 정합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Nearest neighbors</source>
   <translation>최근접 이웃</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>RBF</source>
   <translation>RBF</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>How many nearest rows, itself included, each row is linked to.</source>
   <translation>각 행을 자신을 포함하여 가장 가까운 행 몇 개와 연결할지 정합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Gamma</source>
   <translation>감마</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Links weigh exp(−gamma × distance²). 0 takes it from the data.</source>
   <translation>간선의 가중치는 exp(−감마 × 거리²)입니다. 0이면 데이터에서 정합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Labels</source>
   <translation>레이블</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>For spectral clustering: how the embedding is cut into clusters.</source>
   <translation>스펙트럼 군집화에서 임베딩을 군집으로 나누는 방법입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>By k-means</source>
   <translation>k-평균 사용</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>By rotation</source>
   <translation>회전</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Tolerance</source>
   <translation>허용 오차</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Stop once no center moves farther than this in the scaled space. 0 stops only when no row changes cluster.</source>
   <translation>스케일링한 공간에서 이보다 멀리 움직이는 중심이 없으면 멈춥니다. 0이면 군집이 바뀌는 행이 없을 때만 멈춥니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Seed</source>
   <translation>시드</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>The same seed gives the same result.</source>
   <translation>시드가 같으면 결과도 같습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>The number of points.</source>
   <translation>점의 개수입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Noise</source>
   <translation>잡음</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>How far the points scatter around the shape.</source>
   <translation>점이 모양 주위로 흩어지는 정도입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Another seed draws other points.</source>
   <translation>시드를 바꾸면 다른 점이 생성됩니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>Groups</source>
   <translation>그룹 수</translation>
  </message>
  <message>
   <location filename="../../core/base/parameters.py" />
   <source>The number of groups to draw.</source>
   <translation>생성할 그룹의 개수입니다.</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Blobs</source>
   <translation>덩어리</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Round groups: k-means at its best</source>
   <translation>k-평균에 가장 잘 맞는 둥근 그룹</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Moons</source>
   <translation>초승달</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Two interlocking arcs</source>
   <translation>맞물린 호 두 개</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Circles</source>
   <translation>동심원</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>A ring in a ring</source>
   <translation>고리 안의 고리</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Overlapping discs</source>
   <translation>겹친 원판</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Two uniform discs that overlap</source>
   <translation>서로 겹치는 균일한 원판 두 개</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Uniform square</source>
   <translation>균일한 정사각형</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>No clusters at all</source>
   <translation>군집이 전혀 없음</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Spirals</source>
   <translation>나선</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Two arms wound together</source>
   <translation>서로 감긴 두 갈래</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Stretched blobs</source>
   <translation>길쭉한 덩어리</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Long groups that lie side by side</source>
   <translation>나란히 놓인 긴 그룹</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Unequal blobs</source>
   <translation>크기가 다른 덩어리</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>One large group and smaller ones</source>
   <translation>큰 그룹 하나와 작은 그룹들</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Unequal density</source>
   <translation>밀도가 다른 덩어리</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Two tight groups and a loose one: no single ε suits them all</source>
   <translation>조밀한 두 무리와 성긴 한 무리: 모두에 맞는 ε은 없습니다</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Shapes in noise</source>
   <translation>잡음 속의 도형</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>A ring, a wave and a disc among stray points: for methods that follow density</source>
   <translation>흩어진 점 사이의 고리, 물결, 원판: 밀도 기반 방법에 적합</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Overlapping ellipses</source>
   <translation>겹친 타원</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Long groups that cross: a Gaussian mixture at its best</source>
   <translation>서로 교차하는 길쭉한 무리: 가우스 혼합 모형이 가장 잘하는 경우</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>3-D blobs</source>
   <translation>3-D 덩어리</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Groups in space</source>
   <translation>공간에 놓인 그룹</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Seven points</source>
   <translation>점 일곱 개</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Few enough to work by hand</source>
   <translation>손으로 계산할 수 있는 크기</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Iris</source>
   <translation>붓꽃</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>150 flowers, 4 measurements</source>
   <translation>꽃 150송이, 측정값 4개</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Wine</source>
   <translation>와인</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>178 wines, 13 chemical measurements</source>
   <translation>와인 178종, 화학 측정값 13개</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Digits</source>
   <translation>손글씨 숫자</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>1,797 handwritten digits, 64 pixels</source>
   <translation>손으로 쓴 숫자 1,797개, 64픽셀</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Customers</source>
   <translation>고객</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>300 made-up customers, with names, gaps and very different scales</source>
   <translation>가상 고객 300명. 이름과 결측값이 있고 척도가 제각각</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Your own points</source>
   <translation>직접 그린 점</translation>
  </message>
  <message>
   <location filename="../../core/data/generators.py" />
   <source>Pasted cells</source>
   <translation>붙여넣은 셀</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/labeled_profile.py" />
   <source>(other)</source>
   <translation>(기타)</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/labeled_table.py" />
   <source>every clustered cell is missing</source>
   <translation>군집화에 쓰는 셀이 모두 결측</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/labeled_table.py" />
   <source>missing: {columns}</source>
   <translation>결측: {columns}</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/labeled_table.py" />
   <source>a total of other rows</source>
   <translation>다른 행의 합계</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/labeled_table.py" />
   <source>hidden in the workbook</source>
   <translation>통합 문서에서 숨겨짐</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/labeled_table.py" />
   <source>left out by hand</source>
   <translation>직접 제외함</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/labeled_table.py" />
   <source>probability</source>
   <translation>확률</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/labeled_table.py" />
   <source>why no cluster</source>
   <translation>군집이 없는 이유</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/method_summary.py" />
   <source>At most {n:,}</source>
   <translation>최대 {n:,}회</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/method_summary.py" />
   <source>Segment {n} was merged by hand from {parts}.</source>
   <translation>세그먼트 {n}은(는) {parts}을(를) 직접 병합한 것입니다.</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/method_summary.py" />
   <source>{n:,} {n:row|rows}, {reason}: {n:row|rows} {rows}</source>
   <translation>{n:,}개 행({reason}): 행 {rows}</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/method_summary.py" />
   <source>“{name}” ({n:,} {n:row|rows})</source>
   <translation>“{name}”({n:,}행)</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/method_summary.py" />
   <source>No row was left out.</source>
   <translation>제외된 행이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/method_summary.py" />
   <source>No row was left out after reshaping.</source>
   <translation>재구성 후에 제외된 행은 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>How the segments were found</source>
   <translation>세그먼트를 찾은 방법</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>Share of the rows</source>
   <translation>행의 비율</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>{own} vs. {all}</source>
   <translation>{own} 대 {all}</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>Stability: {verdict}</source>
   <translation>안정성: {verdict}</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>Each label gives the segment’s mean or share, and that of all rows.</source>
   <translation>레이블은 이 세그먼트와 전체 행의 평균 또는 비율입니다.</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>The data</source>
   <translation>데이터</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>Columns used</source>
   <translation>사용한 열</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>The settings</source>
   <translation>설정</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>The report and the workbook have the other columns.</source>
   <translation>나머지 열은 보고서와 통합 문서에 있습니다.</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>Topic</source>
   <translation>항목</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/slides/content.py" />
   <source>Details</source>
   <translation>내용</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>Means, and shares of each answer. Red is above all rows and blue is below. The columns that tell the segments apart most come first.</source>
   <translation>평균과 각 응답의 비율입니다. 빨강은 전체보다 높고 파랑은 낮습니다. 세그먼트를 가장 잘 구분하는 열이 먼저 나옵니다.</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>* Not used to form the segments.</source>
   <translation>* 세그먼트를 만드는 데 쓰이지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>Difference from all rows, in standard deviations</source>
   <translation>전체 행과의 차이(표준편차 단위)</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>Stability, from 0 to 1, is how fully a segment was found again when the analysis was repeated on random samples of the rows. From {stable} it is stable. At {low} or less it may be chance.</source>
   <translation>안정성(0~1)은 무작위로 뽑은 행으로 분석을 반복했을 때 세그먼트가 얼마나 재현되었는지를 나타냅니다. {stable} 이상은 안정, {low} 이하는 우연일 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>Segments in “{name}”</source>
   <translation>“{name}”의 세그먼트</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>Made with Centroid Lab {version} on {date}</source>
   <translation>Centroid Lab {version}에서 작성 · {date}</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>No column that was not used to form them differs by more than chance.</source>
   <translation>만드는 데 쓰지 않은 열에서는 우연 이상의 차이가 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>{n:,} {n:row falls|rows fall} into {k:,} {k:segment|segments}</source>
   <translation>{n:,}개 행이 {k:,}개 세그먼트로 나뉩니다</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>The largest is “{name}”, with {share} of the rows.</source>
   <translation>가장 큰 것은 “{name}”이며 행의 {share}를 차지합니다.</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>We repeated the analysis on random samples of the rows, and found {n:,} of the {k:,} segments again.</source>
   <translation>무작위로 뽑은 행으로 분석을 반복한 결과, 세그먼트 {k:,}개 중 {n:,}개가 재현되었습니다.</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>The segments overlap a lot, so they may be a way to divide the rows rather than natural groups.</source>
   <translation>세그먼트가 많이 겹치므로 자연스러운 그룹이라기보다 행을 나누는 한 방법일 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>{n:,} {n:row|rows}, {share}</source>
   <translation>{n:,}개 행, {share}</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>No segments were found</source>
   <translation>세그먼트를 찾지 못했습니다</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>The segments differ most in {columns}.</source>
   <translation>세그먼트 간 차이가 가장 큰 열은 {columns}입니다.</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>{n:,} {n:segment has|segments have} fewer than {rows} rows.</source>
   <translation>세그먼트 {n:,}개는 행이 {rows}개 미만입니다.</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>{n:,} {n:row is|rows are} in no segment.</source>
   <translation>{n:,}개 행은 어느 세그먼트에도 속하지 않습니다.</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>With fewer than two segments, there is nothing to compare.</source>
   <translation>세그먼트가 2개 미만이어서 비교할 대상이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>We repeated the analysis on random samples of the rows, and found every segment again.</source>
   <translation>무작위로 뽑은 행으로 분석을 반복한 결과, 모든 세그먼트가 재현되었습니다.</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>Found only in part, so treat with care: {segments}.</source>
   <translation>일부만 재현되어 주의가 필요합니다: {segments}.</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>Not found again, and perhaps due to chance: {segments}.</source>
   <translation>재현되지 않아 우연일 수 있습니다: {segments}.</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>Too small to judge: {segments}.</source>
   <translation>너무 작아 판단할 수 없습니다: {segments}.</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>{n:segment|segments} {numbers}</source>
   <translation>세그먼트 {numbers}</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>The segments are well separated: most rows clearly belong to one.</source>
   <translation>세그먼트가 잘 분리되어 대부분의 행은 소속이 분명합니다.</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>The segments overlap at their edges: some rows could be in either of two.</source>
   <translation>세그먼트가 경계에서 겹쳐 일부 행은 어느 쪽에도 속할 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary.py" />
   <source>They also differ by more than chance in {n:,} {n:column that was|columns that were} not used to form them{n::|, such as} “{column}”.</source>
   <translation>만드는 데 쓰지 않은 열 {n:,}개(예: “{column}”)에서도 우연 이상의 차이가 있습니다.</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary_sheets.py" />
   <source>measure</source>
   <translation>지표</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary_sheets.py" />
   <source>column</source>
   <translation>열</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary_sheets.py" />
   <source>value</source>
   <translation>값</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary_sheets.py" />
   <source>clustered</source>
   <translation>군집화에 사용</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary_sheets.py" />
   <source>effect size</source>
   <translation>효과 크기</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary_sheets.py" />
   <source>corrected p</source>
   <translation>보정된 p값</translation>
  </message>
  <message>
   <location filename="../../core/io/exports/summary_sheets.py" />
   <source>description</source>
   <translation>설명</translation>
  </message>
  <message>
   <location filename="../../core/io/periods.py" />
   <source>Too few earlier rows are in a segment to tell which rows are unlike.</source>
   <translation>세그먼트에 속한 이전 행이 너무 적어 어느 행이 다른지 알 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/io/periods.py" />
   <source>Not compared, because the new file lacks them or holds something else: {columns}.</source>
   <translation>새 파일에 없거나 내용이 달라 비교하지 않았습니다: {columns}.</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/__init__.py" />
   <source>How many rows are in no cluster after each step.</source>
   <translation>각 단계 후 어느 군집에도 속하지 않은 행의 수입니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/__init__.py" />
   <source>About each cluster's mean. DBSCAN does not try to lower it.</source>
   <translation>각 군집의 평균을 기준으로 한 값입니다. DBSCAN은 이 값을 낮추려 하지 않습니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/__init__.py" />
   <source>Silhouette favors round clusters, and DBSCAN's can have any shape.</source>
   <translation>실루엣은 둥근 군집에 유리하지만 DBSCAN의 군집은 어떤 모양이든 될 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/__init__.py" />
   <source>Click a point to start there. Drag a circle to change ε.</source>
   <translation>점을 클릭해 시작하고, 원을 끌어 ε을 바꾸세요.</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/__init__.py" />
   <source>The flood</source>
   <translation>군집의 확장</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/__init__.py" />
   <source>Each cluster grows outward from one core row.</source>
   <translation>각 군집이 핵심 행 하나에서 바깥으로 자랍니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>Start a cluster</source>
   <translation>군집 시작</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>Grow</source>
   <translation>넓히기</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>Mark the noise</source>
   <translation>잡음 표시</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>Found {k:,} {k:cluster|clusters}. Rows not reached are noise</source>
   <translation>군집 {k:,}개를 찾았습니다. 남은 행은 잡음입니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>{n:,} {n:row|rows} within ε joined cluster {c:,}</source>
   <translation>ε 안의 {n:,}개 행이 군집 {c:,}에 들어갔습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>{reached:,} of {n:,} reached</source>
   <translation>{n:,}개 중 {reached:,}개 도달</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>Not a core row: its circle holds under {n:,} rows</source>
   <translation>핵심 행 아님: 원 안의 행이 {n:,}개 미만</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>Cluster {c:,} starts at a new core row</source>
   <translation>새 핵심 행에서 군집 {c:,} 시작</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>{n:,} more rows joined the smaller clusters</source>
   <translation>{n:,}개 행이 더 작은 군집들에 들어갔습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>{n:,} {n:row|rows} joined, and cluster {c:,} is complete</source>
   <translation>{n:,}개 행이 들어가 군집 {c:,} 완성</translation>
  </message>
  <message>
   <location filename="../../core/methods/dbscan/frames.py" />
   <source>A core row: its circle holds at least {n:,} {n:row|rows}</source>
   <translation>핵심 행: 원 안의 행이 {n:,}개 이상</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/__init__.py" />
   <source>Silhouette favors round clusters, and HDBSCAN's can have any shape.</source>
   <translation>실루엣은 둥근 군집에 유리하지만 HDBSCAN의 군집은 어떤 모양이든 될 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/__init__.py" />
   <source>The number of groups at each density level.</source>
   <translation>각 밀도 수준의 그룹 수입니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/__init__.py" />
   <source>The rising density level</source>
   <translation>높아지는 밀도 수준</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/__init__.py" />
   <source>The spanning tree falls apart, and the longest-lasting groups are kept.</source>
   <translation>신장 트리가 쪼개지고 가장 오래가는 그룹이 남습니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/defaults.py" />
   <source>Choosing the clusters</source>
   <translation>군집을 고르는 중</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/frames.py" />
   <source>Press Play to link the rows, then raise the density level</source>
   <translation>재생을 눌러 행을 연결하고 밀도 수준을 높이세요</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/frames.py" />
   <source>Cutting at length {distance} leaves {k:,} {k:group|groups}</source>
   <translation>길이 {distance}에서 자르면 그룹 {k:,}개가 남습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/frames.py" />
   <source>Level {n} of {count}</source>
   <translation>수준 {n} / {count}</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/frames.py" />
   <source>The {k:,} longest-lasting groups are the clusters</source>
   <translation>가장 오래가는 그룹 {k:,}개가 군집입니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/frames.py" />
   <source>{n:,} {n:row is|rows are} noise</source>
   <translation>{n:,}개 행이 잡음입니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/frames.py" />
   <source>The spanning tree joins all rows by the shortest links</source>
   <translation>신장 트리는 가장 짧은 간선으로 모든 행을 잇습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/frames.py" />
   <source>No two groups are large enough, so every row is noise</source>
   <translation>충분히 큰 그룹이 둘 이상 없어 모든 행이 잡음입니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/frames.py" />
   <source>No split is clear, so the rows are one cluster</source>
   <translation>뚜렷한 분할이 없어 모든 행이 하나의 군집입니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/params.py" />
   <source>Link the rows</source>
   <translation>행 연결</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/params.py" />
   <source>Raise the level</source>
   <translation>수준 높이기</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/params.py" />
   <source>Keep lasting groups</source>
   <translation>오래가는 그룹 남기기</translation>
  </message>
  <message>
   <location filename="../../core/methods/hdbscan/spanning.py" />
   <source>Measuring the density</source>
   <translation>밀도를 재는 중</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/__init__.py" />
   <source>Merges the two clusters whose union raises the inertia least.</source>
   <translation>합쳤을 때 관성이 가장 적게 늘어나는 두 군집을 병합합니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/__init__.py" />
   <source>Merges the two clusters whose rows are nearest on average.</source>
   <translation>행 사이의 평균 거리가 가장 가까운 두 군집을 병합합니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/__init__.py" />
   <source>Merges the two clusters whose farthest rows are nearest.</source>
   <translation>가장 먼 행 사이의 거리가 가장 가까운 두 군집을 병합합니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/__init__.py" />
   <source>Merges the two clusters with the nearest pair of rows.</source>
   <translation>가장 가까운 행 쌍을 가진 두 군집을 병합합니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/__init__.py" />
   <source>The height of each merge.</source>
   <translation>각 병합의 높이입니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/__init__.py" />
   <source>During the run, a bold outline marks the newest merge.</source>
   <translation>실행 중에는 굵은 윤곽선이 최근 병합을 나타냅니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/__init__.py" />
   <source>The merges</source>
   <translation>병합 과정</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/__init__.py" />
   <source>The clusters merge, two at a time, until k are left.</source>
   <translation>군집이 k개 남을 때까지 둘씩 병합됩니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/frames.py" />
   <source>Merge</source>
   <translation>병합</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/frames.py" />
   <source>Each row starts as a cluster</source>
   <translation>각 행이 하나의 군집으로 시작합니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/frames.py" />
   <source>{k:,} {k:cluster|clusters} · last merge at {height}</source>
   <translation>군집 {k:,}개 · 마지막 병합 {height}</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/frames.py" />
   <source>The tree is cut into {k:,} {k:cluster|clusters}</source>
   <translation>트리를 군집 {k:,}개로 잘랐습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/frames.py" />
   <source>Merged {a:,} {a:row|rows} with {b:,} {b:row|rows}</source>
   <translation>{a:,}개 행과 {b:,}개 행을 병합했습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/frames.py" />
   <source>The earlier merges left {k:,} clusters</source>
   <translation>앞선 병합으로 군집 {k:,}개가 남았습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/hierarchical/frames.py" />
   <source>Each distinct row starts as a cluster</source>
   <translation>서로 다른 행마다 하나의 군집으로 시작합니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmeans/__init__.py" />
   <source>Lloyd's algorithm</source>
   <translation>로이드 알고리즘</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmeans/__init__.py" />
   <source>The run, half-step by half-step, from start to end.</source>
   <translation>실행 과정을 처음부터 끝까지 반 단계씩 보여 줍니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmeans/__init__.py" />
   <source>The inertia after each half-step.</source>
   <translation>각 반 단계 뒤의 관성입니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmeans/__init__.py" />
   <source>Also tries moving centers between clusters, and keeps the best result.</source>
   <translation>중심을 군집 사이에서 옮겨 보기도 하고, 가장 좋은 결과를 남깁니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmeans/__init__.py" />
   <source>The timeline plays the best of {n:,} starts.</source>
   <translation>타임라인은 초기값 {n:,}개 중 가장 좋은 실행을 재생합니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/__init__.py" />
   <source>The cost after each swap: the sum of the distances to the medoids.</source>
   <translation>각 교환 후의 비용, 즉 메도이드까지의 거리의 합입니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/__init__.py" />
   <source>About each cluster's mean. k-medoids lowers the cost instead.</source>
   <translation>각 군집의 평균을 기준으로 합니다. k-medoids는 이 값 대신 비용을 낮춥니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/__init__.py" />
   <source>Click a point to make it a medoid.</source>
   <translation>점을 클릭하면 메도이드가 됩니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/__init__.py" />
   <source>The swaps</source>
   <translation>교환 과정</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/__init__.py" />
   <source>The medoids, swap by swap, from start to end.</source>
   <translation>처음부터 끝까지 교환마다 메도이드를 보여 줍니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/__init__.py" />
   <source>Tries several starts, and plays the one with the lowest cost.</source>
   <translation>여러 초기값을 시도하고 비용이 가장 낮은 실행을 재생합니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/frames.py" />
   <source>Swap a medoid</source>
   <translation>메도이드 교환</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/frames.py" />
   <source>Row {new:,} replaced row {old:,} as medoid {n}</source>
   <translation>메도이드 {n}: {old:,}행에서 {new:,}행으로 바뀌었습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/frames.py" />
   <source>“{new}” replaced “{old}” as medoid {n}</source>
   <translation>메도이드 {n}: “{old}” → “{new}”</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/frames.py" />
   <source>Swap {n:,} of {last} · cost {cost}</source>
   <translation>교환 {n:,}/{last} · 비용 {cost}</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/frames.py" />
   <source>Each point joined its nearest medoid</source>
   <translation>각 점을 가장 가까운 메도이드에 할당했습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/frames.py" />
   <source>No swap lowers the cost any further</source>
   <translation>비용을 더 낮추는 교환이 없습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/kmedoids/frames.py" />
   <source>No swap that was tried lowers the cost</source>
   <translation>시도한 교환으로는 비용이 낮아지지 않습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Move centers</source>
   <translation>중심 이동</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Jump centers</source>
   <translation>중심 점프</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Turn axes</source>
   <translation>축 회전</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Embed points</source>
   <translation>점 임베딩</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>{n:,} centers lost their points and moved</source>
   <translation>중심 {n:,}개가 점을 모두 잃어 옮겨졌습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>{n:,} {n:point|points} changed cluster</source>
   <translation>점 {n:,}개의 군집이 바뀌었습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Iteration {n:,} of {last} · inertia {inertia}</source>
   <translation>반복 {n:,}/{last} · 관성 {inertia}</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Each center moved to the mean of its points</source>
   <translation>각 중심이 소속된 점들의 평균으로 이동했습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Center {n} lost its points and moved</source>
   <translation>{n}번 중심이 점을 모두 잃어 옮겨졌습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Converged after {n:,} {n:iteration|iterations}</source>
   <translation>{n:,}회 반복 후 수렴했습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Stopped at the iteration limit</source>
   <translation>반복 한도에서 멈췄습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Within the tolerance after {n:,} {n:iteration|iterations}</source>
   <translation>{n:,}회 반복 후 허용 오차 안에 들었습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Centers jumped, and the inertia fell by {gain:.2g} %</source>
   <translation>중심이 점프하여 관성이 {gain:.2g}% 줄었습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>The axes turned to fit their points</source>
   <translation>축이 점에 맞게 회전했습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>No point changed cluster</source>
   <translation>군집이 바뀐 점이 없습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Each point joined its nearest center</source>
   <translation>각 점을 가장 가까운 중심에 할당했습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/lloyd/frames.py" />
   <source>Each point flew to its values on the eigenvectors</source>
   <translation>각 점이 자신의 고유벡터 값 위치로 이동했습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/merging.py" />
   <source>Merge clusters</source>
   <translation>군집 병합</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/__init__.py" />
   <source>The log-likelihood after each step. Higher is better.</source>
   <translation>각 단계 후의 로그 가능도입니다. 높을수록 좋습니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/__init__.py" />
   <source>LOG-LIKELIHOOD</source>
   <translation>로그 가능도</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/__init__.py" />
   <source>About each cluster's mean. A mixture does not try to lower it.</source>
   <translation>각 군집의 평균을 기준으로 한 값입니다. 혼합 모형은 이 값을 낮추려 하지 않습니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/__init__.py" />
   <source>The EM algorithm</source>
   <translation>EM 알고리즘</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/__init__.py" />
   <source>Each E step and M step, from start to end.</source>
   <translation>처음부터 끝까지의 모든 E 단계와 M 단계입니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/__init__.py" />
   <source>The timeline plays the best of several starts.</source>
   <translation>타임라인은 여러 초기값 중 가장 좋은 실행을 재생합니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/frames.py" />
   <source>E step</source>
   <translation>E 단계</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/frames.py" />
   <source>M step</source>
   <translation>M 단계</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/frames.py" />
   <source>Iteration {n:,} of {last} · log-likelihood {value}</source>
   <translation>반복 {n:,}/{last} · 로그 가능도 {value}</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/frames.py" />
   <source>Each ellipse was fitted to its points</source>
   <translation>각 타원을 그 점들에 맞췄습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/frames.py" />
   <source>Each point got its probabilities</source>
   <translation>각 점의 확률을 구했습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/frames.py" />
   <source>The ellipses moved on by {n:,} iterations</source>
   <translation>타원이 반복 {n:,}회만큼 나아갔습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/mixture/frames.py" />
   <source>The ellipses leapt ahead</source>
   <translation>타원이 앞으로 건너뛰었습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/protocol.py" />
   <source>About each cluster's mean.</source>
   <translation>각 군집의 평균을 기준으로 합니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/protocol.py" />
   <source>The run</source>
   <translation>실행 과정</translation>
  </message>
  <message>
   <location filename="../../core/methods/protocol.py" />
   <source>Each step, from start to end.</source>
   <translation>처음부터 끝까지의 각 단계.</translation>
  </message>
  <message>
   <location filename="../../core/methods/protocol.py" />
   <source>This method has no centers to place.</source>
   <translation>이 방법에는 배치할 중심이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/__init__.py" />
   <source>About each cluster's mean. Spectral clustering does not try to lower it.</source>
   <translation>각 군집의 평균을 기준으로 한 값입니다. 스펙트럼 군집화는 이 값을 낮추려 하지 않습니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/__init__.py" />
   <source>Point at a row to see its neighbors.</source>
   <translation>행을 가리키면 이웃이 보입니다.</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/__init__.py" />
   <source>The spectral stages</source>
   <translation>스펙트럼 군집화 단계</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/__init__.py" />
   <source>The graph, the embedding, and the way back.</source>
   <translation>그래프, 임베딩, 그리고 되돌아오기.</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/__init__.py" />
   <source>Labeling by rotation has no centers to place. Choose labels by k-means.</source>
   <translation>회전으로 레이블을 붙일 때는 배치할 중심이 없습니다. 레이블에서 k-평균 사용을 선택하세요.</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>Link neighbors</source>
   <translation>이웃 연결</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>Find eigenvalues</source>
   <translation>고윳값 계산</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>Fly back</source>
   <translation>되돌아가기</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>Back from the embedding. The clusters cut {n:,} {n:link|links}</source>
   <translation>임베딩에서 돌아왔습니다. 군집이 간선 {n:,}개를 끊습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>Press Play to link the points to their neighbors</source>
   <translation>재생을 눌러 각 점을 이웃과 연결하세요</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>An eigenvector gives well-linked points like values</source>
   <translation>강하게 연결된 점들은 고유벡터에서 비슷한 값을 갖습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>All pairs are linked. Stronger links are more likely to be drawn</source>
   <translation>모든 쌍이 연결되어 있습니다. 강한 연결일수록 그려질 가능성이 높습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>{n:,} links join the points to their neighbors</source>
   <translation>간선 {n:,}개가 점과 이웃을 잇습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>The clusters cut {n:,} of the {m:,} sampled {m:link|links}</source>
   <translation>군집이 표본 연결 {m:,}개 중 {n:,}개를 끊습니다</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/frames.py" />
   <source>{links} (some are drawn)</source>
   <translation>{links}(일부만 표시)</translation>
  </message>
  <message>
   <location filename="../../core/methods/spectral/model.py" />
   <source>Eigenvector {n}</source>
   <translation>고유벡터 {n}</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/candidates.py" />
   <source>Spectral, 15 neighbors</source>
   <translation>스펙트럼(이웃 15개)</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/group_count.py" />
   <source>The rows have no clear gaps, other than any between repeated values. To divide them anyway, see the advice on k.</source>
   <translation>반복되는 값 사이를 제외하면 행에 뚜렷한 틈이 없습니다. 그래도 나누려면 k에 대한 조언을 보세요.</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/group_count.py" />
   <source>The gaps are clearest at k = {k}, and next at {other}.</source>
   <translation>틈은 k = {k}에서 가장 뚜렷하고, 그다음은 {other}입니다.</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/group_count.py" />
   <source>At k = {k}, the rows thin out between neighboring clusters.</source>
   <translation>k = {k}에서는 이웃한 군집 사이에서 행이 드물어집니다.</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/group_count.py" />
   <source>It takes {k} Gaussians to fit the rows.</source>
   <translation>행을 설명하려면 가우스 분포 {k}개가 필요합니다.</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/method_choice.py" />
   <source>It is the simplest method, and no other fits the groups better.</source>
   <translation>가장 단순한 방법이며, 그룹에 더 잘 맞는 다른 방법이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/method_choice.py" />
   <source>The other methods cannot make this many clusters of these rows.</source>
   <translation>다른 방법으로는 이 행들을 이만큼의 군집으로 나눌 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/method_choice.py" />
   <source>The groups are not plain ellipses, and it follows the gaps between them.</source>
   <translation>그룹이 단순한 타원이 아니며, 이 방법은 그룹 사이의 틈을 따라 나눕니다.</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/method_choice.py" />
   <source>The columns are measurements, and it lets each cluster have its own spread and direction.</source>
   <translation>열이 측정값이며, 이 방법은 군집마다 고유한 퍼짐과 방향을 허용합니다.</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/method_choice.py" />
   <source>It assumes no shape for the groups, and no other fits clearly better.</source>
   <translation>이 방법은 그룹의 모양을 가정하지 않으며, 뚜렷이 더 잘 맞는 다른 방법도 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/method_choice.py" />
   <source>It keeps near rows together best: {kept:.0%} of a row's neighbors share its cluster.</source>
   <translation>가까운 행을 가장 잘 묶습니다. 각 행의 이웃 중 {kept:.0%}가 같은 군집에 속합니다.</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/method_choice.py" />
   <source>Dense groups lie among scattered rows, which it leaves out as noise.</source>
   <translation>흩어진 행들 사이에 밀집한 그룹이 있으며, 이 방법은 흩어진 행을 잡음으로 제외합니다.</translation>
  </message>
  <message>
   <location filename="../../core/model/auto/method_choice.py" />
   <source>Each group is close to a Gaussian: an ellipse, densest inside.</source>
   <translation>각 그룹이 가우스 분포에 가깝습니다. 중심이 가장 조밀한 타원입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Reading “{name}”</source>
   <translation>“{name}” 읽는 중</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Cannot read “{name}”: {reason}.</source>
   <translation>“{name}” 파일을 읽을 수 없습니다: {reason}.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” has no data rows.</source>
   <translation>“{name}”에 데이터 행이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is not in a format that Centroid Lab reads. It reads CSV and other text tables (also as .gz), Excel and OpenDocument workbooks, Parquet, SPSS, Stata, ARFF, Orange .tab, JSON lists of records, and .npy. Unpack the file if it is an archive, or save its table as CSV.</source>
   <translation>“{name}” 파일은 Centroid Lab에서 읽을 수 있는 형식이 아닙니다. 읽을 수 있는 형식은 CSV 등의 텍스트 표(.gz 포함), Excel 및 OpenDocument 통합 문서, Parquet, SPSS, Stata, ARFF, Orange .tab, JSON 레코드 목록, .npy입니다. 압축 파일이라면 압축을 풀고, 아니면 표를 CSV로 저장하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is not a text table that Centroid Lab reads: it holds null characters. It reads CSV and other text tables (also as .gz), Excel and OpenDocument workbooks, Parquet, SPSS, Stata, ARFF, Orange .tab, JSON lists of records, and .npy. If the file is text, give its encoding.</source>
   <translation>“{name}” 파일에는 널 문자가 있어 Centroid Lab에서 텍스트 표로 읽을 수 없습니다. 읽을 수 있는 형식은 CSV 등의 텍스트 표(.gz 포함), Excel 및 OpenDocument 통합 문서, Parquet, SPSS, Stata, ARFF, Orange .tab, JSON 레코드 목록, .npy입니다. 텍스트라면 인코딩을 지정하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” cannot be read as {kind}. It may be damaged or incomplete. Get a new copy, or save it as CSV in the program that made it.</source>
   <translation>“{name}” 파일을 {kind} 형식으로 읽을 수 없습니다. 손상되었거나 불완전할 수 있습니다. 파일을 다시 받거나, 파일을 만든 프로그램에서 CSV로 저장하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Line {line:,} of “{name}” cannot be read as {kind}. Check that line in an editor.</source>
   <translation>“{name}”의 {line:,}번째 줄을 {kind} 형식으로 읽을 수 없습니다. 편집기에서 그 줄을 확인하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The text in “{name}” cannot be decoded. Give its encoding, such as windows-1252.</source>
   <translation>“{name}”의 텍스트를 디코딩할 수 없습니다. windows-1252 같은 인코딩을 지정하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The file has {count:,} lists of records. The largest, “{key}”, was read.</source>
   <translation>파일의 레코드 목록 {count:,}개 중 가장 큰 “{key}” 목록을 읽었습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” unpacks to more than the limit of {limit:,} MB of text.</source>
   <translation>“{name}”의 압축을 풀면 텍스트가 한도({limit:,} MB)를 넘습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is larger than the limit of {limit:,} MB.</source>
   <translation>“{name}” 파일의 크기가 한도({limit:,} MB)를 넘습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” has more than the limit of {limit:,} cells.</source>
   <translation>“{name}”의 셀 수가 한도({limit:,}개)를 넘습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There is no encoding named “{encoding}”. Try utf-8 or windows-1252.</source>
   <translation>“{encoding}” 인코딩은 없습니다. utf-8 또는 windows-1252를 지정해 보세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Cannot tell what separates the columns of “{name}”. Give its delimiter.</source>
   <translation>“{name}”의 열이 무엇으로 구분되는지 알 수 없습니다. 구분 기호를 지정하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{delimiter} cannot be a delimiter. Give one character, such as a comma.</source>
   <translation>구분 기호로 쓸 수 없습니다: {delimiter}. 쉼표처럼 문자 하나를 지정하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Line {line:,} of “{name}” has a quotation mark that opens a cell, but none closes it. Remove the mark, or add one at the end of the cell.</source>
   <translation>“{name}”의 {line:,}번째 줄에 셀을 여는 따옴표만 있고 닫는 따옴표가 없습니다. 따옴표를 지우거나 셀 끝에 하나 추가하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Row {row:,} of “{name}” has {found:,} cells, but the table has {expected:,} {expected:column|columns}. Check the delimiter, and put quotes around any cell that contains it.</source>
   <translation>“{name}”의 {row:,}행에는 셀이 {found:,}개 있지만 표의 열은 {expected:,}개입니다. 구분 기호를 확인하고, 구분 기호가 들어 있는 셀은 따옴표로 묶으세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” has no data below row {row:,}, which was given as its header.</source>
   <translation>“{name}”에서 머리글로 지정한 {row:,}행 아래에 데이터가 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is not a .npy file of numbers, or it is damaged.</source>
   <translation>“{name}” 파일은 숫자로 된 .npy 파일이 아니거나 손상되었습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” has {dimensions} dimensions. A table has one or two.</source>
   <translation>“{name}” 파일은 {dimensions}차원입니다. 표는 1차원이나 2차원이어야 합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” holds values of type {dtype}, not real numbers.</source>
   <translation>“{name}”의 값은 실수가 아닌 {dtype} 형식입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Some bytes are not {encoding} text, and are shown as �. Check the encoding.</source>
   <translation>일부 바이트는 {encoding} 텍스트가 아니어서 � 기호로 표시됩니다. 인코딩을 확인하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The file was read as one column of numbers such as “{cell}”.</source>
   <translation>파일을 “{cell}” 같은 숫자로 된 열 하나로 읽었습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Doubled tabs were read as one in {count:,} {count:row|rows}, from row {row:,} of the file.</source>
   <translation>파일의 {row:,}행부터 {count:,}개 행에서 연속된 탭을 하나로 읽었습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:line has|lines have} a quotation mark that does not enclose a cell, from line {line:,} of the file. It was read as part of the text.</source>
   <translation>파일의 {line:,}번째 줄부터 {count:,}개 줄에 셀을 감싸지 않는 따옴표가 있습니다. 텍스트의 일부로 읽었습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} whole {count:line was|lines were} in quotation marks, from line {line:,} of the file. The marks were removed to split the cells.</source>
   <translation>파일의 {line:,}번째 줄부터 {count:,}개 줄이 통째로 따옴표에 묶여 있었습니다. 따옴표를 없애고 셀로 나눴습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} a quoted cell that runs over several lines, from line {line:,} of the file. If rows are missing, look for a stray quotation mark there.</source>
   <translation>파일의 {line:,}번째 줄부터 {count:,}개 행에 따옴표로 묶여 여러 줄에 걸친 셀이 있습니다. 빠진 행이 있다면 그곳에 잘못 들어간 따옴표가 있는지 확인하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Line {line:,} of “{name}” has a cell that is too long. Check the delimiter.</source>
   <translation>“{name}”의 {line:,}번째 줄에 너무 긴 셀이 있습니다. 구분 기호를 확인하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The table has no header, so its first row was read as data.</source>
   <translation>표에 머리글이 없어 첫 행을 데이터로 읽었습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Skipped {count:,} {count:row|rows} above the table, from row {row:,} of the file: “{text}”.</source>
   <translation>표 위의 {count:,}개 행을 건너뛰었습니다(파일의 {row:,}행부터): “{text}”.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Skipped {count:,} {count:row|rows} of remarks or repeated names inside the table, from row {row:,} of the file: “{text}”.</source>
   <translation>표 안에서 비고나 반복된 열 이름이 있는 {count:,}개 행을 건너뛰었습니다(파일의 {row:,}행부터): “{text}”.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Skipped {count:,} {count:row|rows} below the table, from row {row:,} of the file: “{text}”.</source>
   <translation>표 아래의 {count:,}개 행을 건너뛰었습니다(파일의 {row:,}행부터): “{text}”.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Took {count:,} {count:row|rows} above the names as part of the header, from row {row:,} of the file: “{text}”.</source>
   <translation>열 이름 위의 {count:,}개 행을 머리글의 일부로 읽었습니다(파일의 {row:,}행부터): “{text}”.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Skipped {count:,} {count:row|rows} of units or descriptions under the names, from row {row:,} of the file: “{text}”.</source>
   <translation>열 이름 아래에서 단위나 설명이 있는 {count:,}개 행을 건너뛰었습니다(파일의 {row:,}행부터): “{text}”.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} too few cells, from row {row:,} of the file. The last ones count as missing.</source>
   <translation>파일의 {row:,}행부터 {count:,}개 행에 셀이 모자랍니다. 뒤쪽 셀은 결측값으로 처리합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} a value past the last named column, from row {row:,} of the file. Check that no cells have shifted there.</source>
   <translation>파일의 {row:,}행부터 {count:,}개 행에서 이름이 있는 마지막 열 뒤에 값이 있습니다. 셀이 밀리지 않았는지 확인하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Data row {row:,}, “{label}”, is a total or an average of the others. It stays in the table and is not clustered.</source>
   <translation>데이터 {row:,}행(“{label}”)은 다른 행의 합계나 평균입니다. 표에는 남기고 군집화에서는 제외합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Data row {row:,} is the sum of the others. It stays in the table and is not clustered.</source>
   <translation>데이터 {row:,}행은 다른 행의 합계입니다. 표에는 남기고 군집화에서는 제외합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} rows are totals or subtotals, from data row {row:,}, “{label}”. They stay in the table and are not clustered.</source>
   <translation>데이터 {row:,}행(“{label}”)을 비롯한 {count:,}개 행은 합계나 소계입니다. 표에는 남기고 군집화에서는 제외합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is damaged, or is not a workbook. If it is a zip archive, unpack it first.</source>
   <translation>“{name}” 파일은 손상되었거나 통합 문서가 아닙니다. zip 파일이라면 먼저 압축을 푸세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is protected by a password. Save a copy without one.</source>
   <translation>“{name}” 파일은 암호로 보호되어 있습니다. 암호 없이 사본을 저장하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” would unpack to more than the limit of {limit:,} MB.</source>
   <translation>“{name}” 파일은 압축을 풀면 한도({limit:,} MB)를 넘습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A sheet of “{name}” has more than the limit of {limit:,} cells.</source>
   <translation>“{name}”에 셀 수가 한도({limit:,}개)를 넘는 시트가 있습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A sheet of “{name}” reaches over {rows:,} rows and {columns:,} columns, which is far more than the file holds. Copy the table to a new workbook.</source>
   <translation>“{name}”의 한 시트가 {rows:,}개 행, {columns:,}개 열에 걸쳐 있어 실제 내용보다 훨씬 큽니다. 표를 새 통합 문서에 복사하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” has no sheet “{sheet}”. Its sheets are: {known}.</source>
   <translation>“{name}”에 “{sheet}” 시트가 없습니다. 있는 시트: {known}.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Of {count:,} sheets, “{sheet}” was read.</source>
   <translation>시트 {count:,}개 중 “{sheet}” 시트를 읽었습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” has {formulas:,} {formulas:formula|formulas} with no saved {formulas:value|values}, {formulas:in|starting in} cell {cell}. To get the values, open the file in Excel or LibreOffice, save it, and read it again.</source>
   <translation>“{name}”에 값이 저장되지 않은 수식이 {formulas:,}개 있습니다({cell} 셀부터). 값을 얻으려면 Excel이나 LibreOffice에서 파일을 열어 저장한 뒤 다시 읽으세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>mixes units, as in “{cell}” and “{other}”</source>
   <translation>“{cell}”, “{other}”처럼 단위가 섞여 있습니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>lists several choices in one cell, such as “{cell}”</source>
   <translation>“{cell}”처럼 한 셀에 여러 선택지를 담고 있습니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds formulas with no saved values</source>
   <translation>값이 저장되지 않은 수식을 담고 있습니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds times of day</source>
   <translation>시각을 담고 있습니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has {count:,} {count:cell|cells} that cannot be read as a number and {count:counts|count} as missing: “{cell}” in row {row:,} (row {line:,} of the file){count:| is the first}.</source>
   <translation>“{column}” 열에서 숫자로 읽을 수 없는 셀 {count:,}개를 결측값으로 처리합니다. 첫 셀은 {row:,}행(파일의 {line:,}행)의 “{cell}”입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has {count:,} {count:cell|cells} that cannot be read as a date and {count:counts|count} as missing: “{cell}” in row {row:,} (row {line:,} of the file){count:| is the first}.</source>
   <translation>“{column}” 열에서 날짜로 읽을 수 없는 셀 {count:,}개를 결측값으로 처리합니다. 첫 셀은 {row:,}행(파일의 {line:,}행)의 “{cell}”입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>In column “{column}”, “{cell}” was read as {value}.</source>
   <translation>“{column}” 열의 “{cell}” 셀을 {value} 값으로 읽었습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>In column “{column}”, “{cell}” was read as {value}, and likewise in {count:,} more columns.</source>
   <translation>“{column}” 열의 “{cell}” 셀을 {value} 값으로 읽었으며, 다른 {count:,}개 열도 같은 방식으로 읽었습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has numbers with text around them: “{cell}” was read as {value}.</source>
   <translation>“{column}” 열의 숫자 앞뒤에 텍스트가 있습니다. “{cell}” 셀을 {value} 값으로 읽었습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” and {count:,} more have numbers with text around them: “{cell}” was read as {value}.</source>
   <translation>“{column}” 외 {count:,}개 열의 숫자 앞뒤에 텍스트가 있습니다. “{cell}” 셀을 {value} 값으로 읽었습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” was read in hours: “{cell}” is {value}.</source>
   <translation>“{column}” 열을 시간 단위로 읽었습니다. “{cell}” 셀의 값은 {value}입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has both fractions and typed percentages. To put them on one scale, “{cell}” was read as {value}.</source>
   <translation>“{column}” 열에 소수와 직접 입력한 백분율이 섞여 있습니다. 척도를 맞추려고 “{cell}” 셀을 {value} 값으로 읽었습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>In column “{column}”, “{cell}” was read with the day first, as {date}.</source>
   <translation>“{column}” 열의 “{cell}” 셀을 일, 월 순서로 읽었습니다({date}).</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>In column “{column}”, “{cell}” was read with the month first, as {date}.</source>
   <translation>“{column}” 열의 “{cell}” 셀을 월, 일 순서로 읽었습니다({date}).</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>number</source>
   <translation>숫자</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>ordered scale</source>
   <translation>순서 척도</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>yes/no</source>
   <translation>예/아니요</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>category</source>
   <translation>범주</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>date</source>
   <translation>날짜</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>id</source>
   <translation>ID</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>text</source>
   <translation>텍스트</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds text, such as “{cell}”</source>
   <translation>“{cell}” 같은 텍스트를 담고 있습니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>has no values</source>
   <translation>값이 없습니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>has the same value in every row</source>
   <translation>모든 행의 값이 같습니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>looks like an id or a row number</source>
   <translation>ID나 행 번호로 보입니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>has no name and few values</source>
   <translation>이름이 없고 값도 거의 없습니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds dates</source>
   <translation>날짜를 담고 있습니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds a spreadsheet's serial numbers for dates</source>
   <translation>스프레드시트의 날짜 일련번호를 담고 있습니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds years</source>
   <translation>연도를 담고 있습니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds a part of a date</source>
   <translation>날짜의 일부를 담고 있습니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds map coordinates</source>
   <translation>지도 좌표를 담고 있습니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is there for going on in three dimensions</source>
   <translation>3차원으로 넘어갈 때 쓰기 위한 것입니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds the known classes</source>
   <translation>정답 클래스를 담고 있습니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds the outcome that a model would predict</source>
   <translation>모델이 예측할 결과를 담고 있습니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>was added by an export of earlier clusters</source>
   <translation>이전 군집을 내보낼 때 추가된 것입니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds numbers that stand for categories</source>
   <translation>범주를 나타내는 숫자를 담고 있습니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds yes or no</source>
   <translation>예 또는 아니요를 담고 있습니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is either ticked or blank</source>
   <translation>체크되어 있거나 비어 있습니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds answers from “{first}” to “{last}”</source>
   <translation>“{first}”부터 “{last}”까지의 응답을 담고 있습니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds answers from {low} to {high}</source>
   <translation>{low}부터 {high}까지의 응답을 담고 있습니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is missing in {share:.0%} of the rows</source>
   <translation>{share:.0%}의 행에서 값이 빠져 있습니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is often blank and never 0, so a blank counts as 0</source>
   <translation>빈 셀이 많고 0은 없어 빈 셀을 0으로 칩니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is declared so in the file</source>
   <translation>파일에 그렇게 정의되어 있습니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is marked in the file as not for analysis</source>
   <translation>파일에 분석 대상이 아니라고 표시되어 있습니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>has the role that you chose</source>
   <translation>직접 선택한 역할을 따릅니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” is not used: it {reason}.</source>
   <translation>“{column}” 열은 사용하지 않습니다. 이 열은 {reason}.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{codes} {count:is|are} taken to mean “no answer”, and {count:counts|count} as missing in: {columns}.</source>
   <translation>다음 열에서 {codes} 값을 “무응답”으로 간주하여 결측값으로 처리합니다: {columns}.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:answer|answers} such as “{cell}” {count:has|have} no place on a scale, and {count:counts|count} as missing.</source>
   <translation>“{cell}” 등 응답 {count:,}개는 척도에 놓을 수 없어 결측값으로 처리합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Blank cells count as 0 in: {columns}.</source>
   <translation>다음 열에서 빈 셀을 0으로 칩니다: {columns}.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} of the {rows:,} rows {count:is|are} hidden in the workbook.</source>
   <translation>{rows:,}개 행 중 {count:,}개가 통합 문서에서 숨겨져 있습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” is clustered as numbers, though they may stand for categories. If they do, add --role {column}=category.</source>
   <translation>“{column}” 열을 숫자로 군집화하지만 범주를 뜻할 수도 있습니다. 그렇다면 --role {column}=category 옵션을 추가하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has no cell that can be read as a number.</source>
   <translation>“{column}” 열에는 숫자로 읽을 수 있는 셀이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has no cell that can be read as a date.</source>
   <translation>“{column}” 열에는 날짜로 읽을 수 있는 셀이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has {count:,} different values, and a yes/no column has two.</source>
   <translation>“{column}” 열의 값은 {count:,}가지인데, 예/아니요 열은 두 가지여야 합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” is taken for an id or text. Give it another role first.</source>
   <translation>“{column}” 열은 ID나 텍스트로 간주됩니다. 먼저 다른 역할을 지정하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has more than {limit:,} different values.</source>
   <translation>“{column}” 열의 값이 {limit:,}가지를 넘습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” holds no numbers, so it can have no missing codes.</source>
   <translation>“{column}” 열에는 숫자가 없어 결측값 코드를 지정할 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” holds no amounts to take the logarithm of.</source>
   <translation>“{column}” 열에는 로그 변환할 수치가 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Reshaping the table</source>
   <translation>표를 재구성하는 중</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>transactions</source>
   <translation>거래 횟수</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>invoice lines</source>
   <translation>명세 행 수</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>refunds</source>
   <translation>환불 건수</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>spending</source>
   <translation>구매액</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>total {column}</source>
   <translation>{column} 합계</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>mean {column}</source>
   <translation>{column} 평균</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>days since last</source>
   <translation>마지막 거래 후 일수</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column}: other {by}</source>
   <translation>{column}: 기타 {by}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>name</source>
   <translation>이름</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>row {number}</source>
   <translation>{number}행</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column} share</source>
   <translation>{column} 구성비</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds the ids that the rows were grouped by</source>
   <translation>행을 묶는 데 쓴 ID를 담고 있습니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>counts the rows that were grouped</source>
   <translation>묶인 행의 수입니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>counts the different values of “{column}”</source>
   <translation>“{column}”의 서로 다른 값의 수입니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>counts the rows with a negative amount</source>
   <translation>금액이 음수인 행의 수입니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is the sum of “{column}”</source>
   <translation>“{column}”의 합계입니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is the mean of “{column}”</source>
   <translation>“{column}”의 평균입니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is the mean of “{column}” for one transaction</source>
   <translation>거래 한 건당 “{column}”의 평균입니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>counts the days since the last “{column}”</source>
   <translation>마지막 “{column}” 이후의 날수입니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is the sum of “{column}” where “{by}” is “{level}”</source>
   <translation>“{by}” 값이 “{level}”인 행의 “{column}” 합계입니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is the sum of “{column}” for all other values of “{by}”</source>
   <translation>“{by}” 값이 그 밖의 것인 행의 “{column}” 합계입니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>has one value for each id, and was kept as it is</source>
   <translation>ID마다 값이 하나여서 그대로 두었습니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>holds the names that the columns had before transposing</source>
   <translation>전치하기 전의 열 이름을 담고 있습니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is “{top}” divided by “{bottom}”</source>
   <translation>“{top}” ÷ “{bottom}”입니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is the share of “{column}” in the total of {count:,} columns</source>
   <translation>{count:,}개 열의 합계에서 “{column}”의 구성비입니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>is clustered as a share of its row’s total</source>
   <translation>행 합계에 대한 구성비로 군집화합니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Before reshaping: {note}</source>
   <translation>재구성 전: {note}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row|rows} that had been left out {count:is|are} not used.</source>
   <translation>제외되어 있던 {count:,}개 행은 사용하지 않습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{rows:,} {rows:row|rows} became {count:,}, one for each “{column}”.</source>
   <translation>{rows:,}개 행을 “{column}”마다 하나씩 {count:,}개 행으로 묶었습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} no “{column}”, and {count:is|are} left out.</source>
   <translation>“{column}” 값이 없는 {count:,}개 행은 제외합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row|rows} after {date} {count:is|are} left out.</source>
   <translation>{date} 이후의 {count:,}개 행은 제외합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Days are counted up to {date}.</source>
   <translation>날수는 {date}까지 셉니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The new rows cover {now:,} {now:day|days} and the clustered ones covered {then:,}, so their counts and totals are not comparable.</source>
   <translation>새 행의 기간은 {now:,}일이고 군집화한 행의 기간은 {then:,}일이어서, 횟수와 합계를 비교할 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} no “{column}”, and {count:counts|count} in all but the days since the last date.</source>
   <translation>“{column}” 값이 없는 {count:,}개 행은 마지막 날짜 이후의 날수를 뺀 모든 계산에 포함합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} no “{column}”, and {count:is|are} counted, but not in totals and means.</source>
   <translation>“{column}” 값이 없는 {count:,}개 행은 횟수에는 넣지만 합계와 평균에는 넣지 않습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>In “{column}”, these are read as amounts and not as “no answer”: {codes}.</source>
   <translation>“{column}”에서 다음 값은 “무응답”이 아니라 수치로 읽습니다: {codes}.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A row’s spending is “{quantity}” times “{price}”.</source>
   <translation>각 행의 구매액은 “{quantity}” × “{price}”입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Rows with the same “{column}” count as one transaction.</source>
   <translation>“{column}” 값이 같은 행은 거래 한 건으로 셉니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{column}” is repeated on the rows of each “{invoice}”, so it is counted once for each.</source>
   <translation>“{column}”은(는) 같은 “{invoice}”의 각 행에 반복되므로 한 번씩만 계산합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>To add it up by “{by}”, “{column}” is split evenly among its rows. A price times a quantity would be exact.</source>
   <translation>“{by}”별로 합산하기 위해 “{column}”을(를) 각 행에 균등하게 나눕니다. 단가와 수량의 곱을 쓰면 정확합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} a negative amount. Such refunds lower the totals, and count as transactions.</source>
   <translation>{count:,}개 행은 금액이 음수입니다. 이런 환불은 합계에서 빼고, 거래로 셉니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} no “{column}”, or none of the {limit:,} that have their own column. One more column adds them up.</source>
   <translation>{count:,}개 행은 “{column}” 값이 없거나, 전용 열이 있는 {limit:,}개 값에 들지 않습니다. 이들은 별도의 한 열에 합산합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} a “{column}” that is new or blank, and {count:counts|count} only in the overall total.</source>
   <translation>{count:,}개 행은 “{column}” 값이 새롭거나 비어 있어 전체 합계에만 넣습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No new row has these values of “{column}”, so they count as 0: {names}.</source>
   <translation>“{column}”의 다음 값은 새 행에 없어 0으로 칩니다: {names}.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:column differs|columns differ} between the rows of one id, and {count:is|are} left out: {columns}.</source>
   <translation>다음 {count:,}개 열은 같은 ID라도 행마다 값이 달라 제외합니다: {columns}.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The transposed table has {rows:,} {rows:row|rows} of {count:,} {count:value|values}.</source>
   <translation>전치한 표는 {rows:,}개 행이고, 행마다 값이 {count:,}개입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:column holds|columns hold} no measurements, and {count:is|are} left out: {columns}.</source>
   <translation>다음 {count:,}개 열은 측정값이 아니어서 제외합니다: {columns}.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:name repeats|names repeat}. Later columns are numbered, as in “{name} (2)”.</source>
   <translation>이름 {count:,}개가 중복됩니다. 뒤의 열에는 “{name} (2)”처럼 번호를 붙입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The new column is “{name}”.</source>
   <translation>새 열은 “{name}”입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{column}” is 0 in {count:,} {count:row|rows}, where “{name}” is missing.</source>
   <translation>{count:,}개 행에서 “{column}” 값이 0이어서 “{name}” 값은 결측입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The {count:,} new columns of shares are clustered in place of the amounts.</source>
   <translation>원래 값 대신 새 구성비 열 {count:,}개를 군집화합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} no total above 0, and so no shares.</source>
   <translation>{count:,}개 행은 합계가 0 이하여서 구성비가 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>In the shares of {count:,} {count:row|rows}, a missing cell counts as 0.</source>
   <translation>{count:,}개 행의 구성비에서는 결측 셀을 0으로 칩니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row has|rows have} a negative amount, and so a share below 0.</source>
   <translation>{count:,}개 행에는 음수가 있어 0보다 작은 구성비가 있습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The table would have {count:,} columns, and the limit is {limit:,}.</source>
   <translation>표의 열이 {count:,}개가 되는데, 한도는 {limit:,}개입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” cannot be reshaped as the clustered table was, because it lacks {columns}. It has: {known}.</source>
   <translation>“{name}”에는 {columns} 열이 없어 군집화한 표와 같이 재구성할 수 없습니다. 있는 열: {known}.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has no values to group the rows by.</source>
   <translation>“{column}” 열에는 행을 묶을 값이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{column}” can only be used together with a column of amounts.</source>
   <translation>“{column}” 열은 금액 열과 함께여야 쓸 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Days can only be counted with a column of dates.</source>
   <translation>날수를 세려면 날짜 열이 필요합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No row is as early as {date}. The first date is {first}.</source>
   <translation>{date}까지의 행이 없습니다. 첫 날짜는 {first}입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The table has no column of numbers that could become a row.</source>
   <translation>표에 행으로 바꿀 숫자 열이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Shares need two or more columns.</source>
   <translation>구성비에는 열이 두 개 이상 필요합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” would be missing in every row, as there is nothing to divide by.</source>
   <translation>나눌 수가 없어 “{name}” 값이 모든 행에서 결측이 됩니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There are no points yet. Paint some, type them in the table, or open a file.</source>
   <translation>아직 점이 없습니다. 점을 그리거나, 표에 입력하거나, 파일을 여세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” has no numeric column to cluster.</source>
   <translation>“{name}”에 군집화할 숫자 열이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No column is chosen. Choose at least one numeric column.</source>
   <translation>선택한 열이 없습니다. 숫자 열을 하나 이상 선택하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Every numeric column looks like an id. Name those to use with --columns.</source>
   <translation>숫자 열이 모두 ID로 보입니다. 사용할 열을 --columns 옵션으로 지정하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There is no column “{column}”. The columns are: {known}.</source>
   <translation>“{column}” 열이 없습니다. 있는 열: {known}.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” is named twice.</source>
   <translation>“{column}” 열이 두 번 지정되었습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” cannot be clustered: it {reason}.</source>
   <translation>“{column}” 열은 군집화할 수 없습니다. 이 열은 {reason}.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Every row has a missing value in the chosen columns.</source>
   <translation>모든 행이 선택한 열에 결측값을 갖고 있습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has values beyond ±1e150, too large to square.</source>
   <translation>“{column}” 열에는 ±1e150을 넘어 제곱할 수 없을 만큼 큰 값이 있습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” varies by under 1e-140, too little to square.</source>
   <translation>“{column}” 열은 변동 폭이 1e-140 미만이어서 제곱하기에 너무 작습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} missing {count:cell was|cells were} filled with the median.</source>
   <translation>결측 셀 {count:,}개를 중앙값으로 채웠습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row|rows} with a missing value {count:was|were} left out.</source>
   <translation>결측값이 있는 {count:,}개 행을 제외했습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row|rows} with no values {count:was|were} left out.</source>
   <translation>값이 전혀 없는 {count:,}개 행을 제외했습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} constant {count:column counts|columns count} for nothing{count::|, such as} “{column}”.</source>
   <translation>값이 일정한 열 {count:,}개는 결과에 영향을 주지 않습니다(예: “{column}”).</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>All rows are the same, so there are no principal components.</source>
   <translation>모든 행이 같아서 주성분이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row is|rows are} left out of the clustering.</source>
   <translation>{count:,}개 행이 군집화에서 제외되어 있습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Every row is left out. Put some back, or undo.</source>
   <translation>모든 행이 제외되었습니다. 일부를 다시 포함하거나 실행 취소하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} missing {count:cell was|cells were} taken as 0.</source>
   <translation>결측 셀 {count:,}개를 0으로 처리했습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} skewed {count:column is|columns are} clustered by the logarithm: {columns}.</source>
   <translation>치우친 열 {count:,}개를 로그 변환하여 군집화합니다: {columns}.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:column has|columns have} one value in most rows, and {count:counts|count} for less: {columns}.</source>
   <translation>{count:,}개 열은 대부분의 행이 같은 값이어서 가중치를 낮춥니다: {columns}.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:column has|columns have} a small group far from the rest, and {count:is|are} scaled by the spread of the other rows: {columns}.</source>
   <translation>{count:,}개 열은 멀리 떨어진 작은 그룹이 있어 나머지 행의 퍼진 정도로 스케일링합니다: {columns}.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row is an outlier|rows are outliers}, far from all the others: {count:row|rows} {rows}. Outliers get the nearest cluster, but do not shape the clusters.</source>
   <translation>{count:,}개 행은 다른 모든 행에서 멀리 떨어진 이상치입니다(행 번호: {rows}). 이상치는 가장 가까운 군집에 할당되지만 군집 형성에는 영향을 주지 않습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>This view needs at least {count} clustered columns.</source>
   <translation>이 보기에는 군집화하는 열이 {count}개 이상 필요합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>This view needs at least {count} rows.</source>
   <translation>이 보기에는 행이 {count}개 이상 필요합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>PC{number} ({share:.1%} of the variance)</source>
   <translation>PC{number} (분산의 {share:.1%})</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{column}” is not clustered, so centers have no place in this view.</source>
   <translation>“{column}” 열은 군집화에 쓰이지 않아 이 보기에는 중심을 표시할 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Random height, to keep points apart</source>
   <translation>무작위 높이(점 겹침 방지)</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>t-SNE {number}</source>
   <translation>t-SNE {number}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Finding each row's neighbors…</source>
   <translation>각 행의 이웃을 찾는 중…</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Placing the other rows on the map…</source>
   <translation>나머지 행을 지도에 배치하는 중…</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Unfolding the map…</source>
   <translation>지도를 펼치는 중…</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>t-SNE keeps similar rows together, but the sizes of groups and the gaps between them mean little. The clusters are not computed from this map.</source>
   <translation>t-SNE는 비슷한 행을 가까이 놓지만, 그룹의 크기와 그룹 사이의 간격에는 별 의미가 없습니다. 군집은 이 지도에서 계산한 것이 아닙니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The map is made from {count:,} random rows. The others are placed beside the most similar of those.</source>
   <translation>지도는 무작위로 뽑은 {count:,}개 행으로 만들었습니다. 나머지 행은 그중 가장 비슷한 행 옆에 놓입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The map was stopped before it was finished. Choose t-SNE again to go on.</source>
   <translation>지도가 완성되기 전에 중단되었습니다. 계속하려면 t-SNE를 다시 선택하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A t-SNE map has no place for centers, regions, circles or new rows. Choose another view.</source>
   <translation>t-SNE 지도에는 중심, 영역, 원, 새 행을 놓을 수 없습니다. 다른 보기를 선택하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{name} must be from {low:,} to {high:,}, not {value}.</source>
   <translation>{name} 값은 {low:,} 이상 {high:,} 이하여야 합니다(입력값: {value}).</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{name} must be one of {choices}, not “{value}”.</source>
   <translation>{name} 값은 {choices} 중 하나여야 합니다(입력값: “{value}”).</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Cannot read “{text}” as a center. Write centers like --centers="11,7;3,9".</source>
   <translation>“{text}” 값을 중심으로 읽을 수 없습니다. 중심은 --centers="11,7;3,9" 형식으로 쓰세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Center {center} has {found} {found:value|values}, for the columns {known}.</source>
   <translation>{center}번 중심의 값이 {found}개여서 열({known})과 맞지 않습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Center {center} is too far from the data to measure distances to it.</source>
   <translation>{center}번 중심이 데이터에서 너무 멀어 거리를 잴 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{text}” is not a number.</source>
   <translation>“{text}” 값은 숫자가 아닙니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>At most {limit:,} cells can be copied at once.</source>
   <translation>셀은 한 번에 {limit:,}개까지 복사할 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Only numbers can be pasted into cells, and only in a column of numbers.</source>
   <translation>셀에는 숫자만, 그리고 숫자 열에만 붙여넣을 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Some of the pasted cells lie beyond the numeric columns, and were left out.</source>
   <translation>붙여넣은 셀 중 숫자 열을 벗어난 셀은 제외했습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{option} has no effect {when}.</source>
   <translation>{option} 옵션은 이 경우 효과가 없습니다: {when}.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>-k is {k}, but --centers gives {count} {count:center|centers}.</source>
   <translation>-k 값은 {k}인데 --centers 옵션의 중심은 {count}개입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>More than one method fits {options}. Choose one with --method: {known}.</source>
   <translation>{options}에 맞는 방법이 여러 개입니다. --method로 하나를 선택하세요: {known}.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:row is|rows are} too few to judge the number of clusters. Give it: tick Keep k, or use -k in a command.</source>
   <translation>{count:,}개 행은 군집 수를 판단하기에 너무 적습니다. k 유지를 선택하거나 명령에서 -k를 사용하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give the number of clusters with -k, or the starting centers with --centers.</source>
   <translation>-k 옵션으로 군집 수를 지정하거나 --centers 옵션으로 초기 중심을 지정하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Cannot make {k:,} clusters: there {count:is|are} only {count:,} distinct {count:row|rows}.</source>
   <translation>서로 다른 행이 {count:,}개뿐이어서 군집 {k:,}개를 만들 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>At most {limit} runs can be pinned. Unpin one first.</source>
   <translation>실행은 {limit}개까지 고정할 수 있습니다. 먼저 하나를 고정 해제하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Center {center} lost its points and moved to the farthest row.</source>
   <translation>{center}번 중심이 점을 모두 잃어 가장 먼 행으로 옮겨졌습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Stopped at the limit of {limit:,} {limit:iteration|iterations}.</source>
   <translation>반복 한도인 {limit:,}회에서 멈췄습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Stopped when no center moved farther than {tol:g}.</source>
   <translation>{tol:g}보다 멀리 움직인 중심이 없어 멈췄습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There is not enough memory for this. Use fewer rows or columns.</source>
   <translation>메모리가 부족합니다. 행이나 열을 줄이세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Something went wrong, and your data is unchanged. {reason}</source>
   <translation>오류가 발생했지만 데이터는 바뀌지 않았습니다. {reason}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count} of the clusters {count:is|are} empty.</source>
   <translation>군집 {count}개가 비어 있습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Here centers are placed in the embedding. Step on until the points fly there.</source>
   <translation>여기서는 중심을 임베딩 안에 배치합니다. 점이 임베딩으로 이동할 때까지 단계를 진행하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Chosen: {options}. {reason}</source>
   <translation>선택: {options}. {reason}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>--centers cannot be used with --method {method}, which has no centers in the data's units.</source>
   <translation>--method {method}에는 데이터 단위의 중심이 없어 --centers를 쓸 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Every row is noise, so there are no clusters.</source>
   <translation>모든 행이 잡음이어서 군집이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The scores leave out {count:,} {count:row|rows} of noise.</source>
   <translation>점수에서 잡음 {count:,}개 행은 제외했습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Not reached yet</source>
   <translation>아직 도달하지 않음</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The scores leave out {count:,} {count:row|rows} not reached yet.</source>
   <translation>점수에서 아직 도달하지 않은 {count:,}개 행은 제외했습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>It is undefined for one cluster, as there is no other to compare with.</source>
   <translation>군집이 하나이면 비교할 군집이 없어 정의되지 않습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>It is undefined when every row is a cluster of its own.</source>
   <translation>모든 행이 각각 하나의 군집이면 정의되지 않습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There is no silhouette. {reason}</source>
   <translation>실루엣이 없습니다. {reason}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>To save time, each resample has only {rows:,} rows, so stability may be understated.</source>
   <translation>시간을 아끼려고 각 재표본에 {rows:,}개 행만 사용하므로 안정성이 낮게 나올 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Silhouettes are estimated from about {rows:,} rows, drawn from every cluster.</source>
   <translation>실루엣은 모든 군집에서 뽑은 약 {rows:,}개 행으로 추정한 값입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The silhouettes use the Manhattan distance.</source>
   <translation>실루엣은 맨해튼 거리를 사용합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The silhouettes use the Gower distance.</source>
   <translation>실루엣은 Gower 거리를 사용합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>k stops at {count:,}, the number of distinct rows.</source>
   <translation>k는 서로 다른 행의 개수인 {count:,}까지만 시도합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has more than {limit} different values, too many for classes.</source>
   <translation>“{column}” 열은 값이 {limit}가지를 넘어 클래스로 쓰기에 너무 많습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No row has a known class.</source>
   <translation>정답 클래스가 있는 행이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>k = {k} is clear: the points thin out between all neighboring clusters.</source>
   <translation>k = {k}에서 뚜렷이 나뉩니다. 이웃한 군집 사이마다 점이 드뭅니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>k = {k} fits best, though not every boundary is sharp.</source>
   <translation>k = {k}일 때 가장 잘 맞지만, 모든 경계가 뚜렷하지는 않습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>k = {k} is clear. The groups also gather into fewer, at k = {others}.</source>
   <translation>k = {k}에서 뚜렷이 나뉩니다. k = {others}에서는 더 큰 그룹으로 묶이기도 합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>It is a close call. k = {k} is better supported than k = {others}.</source>
   <translation>근소한 차이입니다. k = {k} 쪽이 k = {others}보다 근거가 더 많습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No sharp boundaries divide the rows.</source>
   <translation>행을 나누는 뚜렷한 경계가 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count} {count:point is|points are} too few to judge the number of groups.</source>
   <translation>점 {count}개로는 너무 적어 그룹 수를 판단할 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There seem to be {k} groups, but k was tried only up to {most}.</source>
   <translation>그룹이 {k}개인 것 같지만 k는 {most}까지만 시도했습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>This method only splits off a few stray rows, at every k up to {most}.</source>
   <translation>이 방법은 {most}까지의 모든 k에서 동떨어진 몇 행만 떼어 냅니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The groups are not round, and this method cuts through them. {method} follows their shapes.</source>
   <translation>그룹이 둥글지 않아 이 방법은 그룹을 가로질러 자릅니다. {method} 방법은 그 모양을 따릅니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There seem to be {k} groups, but this method does not keep them all apart. {method} follows their shapes.</source>
   <translation>그룹이 {k}개로 보이지만 이 방법으로는 모두 구분하지 못합니다. {method} 방법은 그 모양을 따릅니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{k} segments are the most stable</source>
   <translation>세그먼트 {k}개가 가장 안정적입니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Beyond a split in two, {k} segments are the most stable</source>
   <translation>둘로 나누는 경우를 빼면 세그먼트 {k}개가 가장 안정적입니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Of {low} to {high} segments with none tiny, {k} are the most stable</source>
   <translation>아주 작은 세그먼트가 없는 {low}~{high}개 중에서는 {k}개가 가장 안정적입니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No sharp boundaries.</source>
   <translation>뚜렷한 경계가 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There may be no groups: structureless data divides about as well, so any k is only a convenient division.</source>
   <translation>그룹이 없을 수도 있습니다. 구조가 없는 데이터도 비슷하게 나뉘므로 어떤 k든 편의상의 구분일 뿐입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{finding} {choice}, and the smallest has {share} of the rows.</source>
   <translation>{finding} {choice}. 가장 작은 것은 행의 {share}입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{finding} {choice}, and the smallest has {share} of the rows; {first} also works.</source>
   <translation>{finding} {choice}. 가장 작은 것은 행의 {share}입니다. {first}개도 괜찮습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{finding} {choice}, and the smallest has {share} of the rows; {first} and {second} also work.</source>
   <translation>{finding} {choice}. 가장 작은 것은 행의 {share}입니다. {first}개와 {second}개도 괜찮습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{finding} {choice}, and the smallest has {share} of the rows, but even they change from sample to sample.</source>
   <translation>{finding} {choice}. 가장 작은 것은 행의 {share}이지만, 이마저도 표본마다 달라집니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Each k was tried on a sample of {rows:,} rows.</source>
   <translation>각 k는 {rows:,}행의 표본에서 시도했습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The stability is estimated from samples of {rows:,} rows.</source>
   <translation>안정성은 {rows:,}행의 표본으로 추정했습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>k stops at {k}. {reason}</source>
   <translation>k는 {k}에서 멈춥니다. {reason}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{method} finds the number of clusters itself. Use “cluster”, or one of: {known}.</source>
   <translation>{method} 방법은 군집 수를 스스로 찾습니다. “cluster”를 쓰거나 다음 중 하나를 고르세요: {known}.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Making the data</source>
   <translation>데이터를 만드는 중</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Preparing the data</source>
   <translation>데이터를 준비하는 중</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Getting the engine ready</source>
   <translation>엔진을 준비하는 중</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Searching for a lower inertia</source>
   <translation>더 낮은 관성을 찾는 중</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Working out the silhouettes</source>
   <translation>실루엣을 계산하는 중</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Trying k = {k}</source>
   <translation>k = {k} 시도 중</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Testing k = {k} on resamples</source>
   <translation>재표본으로 k = {k} 검사 중</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Looking for the range of k</source>
   <translation>k의 범위를 찾는 중</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Mapping the starts</source>
   <translation>초기값 지도를 그리는 중</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Choosing the starting centers</source>
   <translation>초기 중심을 고르는 중</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Trying start {number} of {count}</source>
   <translation>초기값 {number}/{count} 시도 중</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Iteration {iteration:,}</source>
   <translation>반복 {iteration:,}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Describing the clusters</source>
   <translation>군집의 특징을 정리하는 중</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A center counts each missing cell as the value that it was filled with.</source>
   <translation>중심을 계산할 때 결측 셀은 채운 값으로 칩니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>On a log scale, a center is a typical value and not the plain mean.</source>
   <translation>로그 척도에서 중심은 일반 평균이 아니라 대표적인 값입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>These are ordinary means of the values in the file. They skip missing cells, and count each outlier in its cluster.</source>
   <translation>파일에 있는 값의 일반 평균입니다. 결측 셀은 제외하고 이상치는 해당 군집에 포함합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>All labeled rows</source>
   <translation>레이블을 붙인 모든 행</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Rows labeled</source>
   <translation>레이블을 붙인 행</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{setting} (clustered file)</source>
   <translation>{setting} (군집화한 파일)</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Merged by hand: the method’s {found:,} clusters make {count:,}</source>
   <translation>직접 병합: 방법이 찾은 군집 {found:,}개를 {count:,}개로 합침</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{count:,} {count:merge is|merges are} not applied, because the method no longer finds the clusters that were merged.</source>
   <translation>병합했던 군집을 더 이상 찾지 못해 병합 {count:,}건이 적용되지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The segments that you merged are apart again. Undo brings them back.</source>
   <translation>병합한 세그먼트가 다시 분리되었습니다. 실행 취소하면 병합이 복원됩니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A cluster with no rows cannot be merged.</source>
   <translation>행이 없는 군집은 병합할 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Listing the rows</source>
   <translation>행을 나열하는 중</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{text}” could be “{first}” or “{second}”. Type more of the name.</source>
   <translation>“{text}”에 맞는 열이 여럿입니다(“{first}”, “{second}”). 이름을 더 입력하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No column has “{text}” in its name.</source>
   <translation>이름에 “{text}” 문자열이 들어간 열이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{text}” is not a date such as 2024-12-31.</source>
   <translation>“{text}” 값은 2024-12-31 같은 날짜가 아닙니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>High {column}</source>
   <translation>{column} 높음</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Low {column}</source>
   <translation>{column} 낮음</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Late {column}</source>
   <translation>{column} 늦음</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Early {column}</source>
   <translation>{column} 빠름</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column}: no</source>
   <translation>{column}: 아니요</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Very high {column}</source>
   <translation>{column} 매우 높음</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Very low {column}</source>
   <translation>{column} 매우 낮음</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Fairly high {column}</source>
   <translation>{column} 다소 높음</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Fairly low {column}</source>
   <translation>{column} 다소 낮음</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Higher {column}</source>
   <translation>{column} 다소 높음</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Lower {column}</source>
   <translation>{column} 다소 낮음</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>High {column} and {other}</source>
   <translation>{column}·{other} 높음</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Low {column} and {other}</source>
   <translation>{column}·{other} 낮음</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Inner group</source>
   <translation>안쪽 그룹</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Middle group</source>
   <translation>가운데 그룹</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Outer group</source>
   <translation>바깥쪽 그룹</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, very high {column}</source>
   <translation>{first}, {column} 매우 높음</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, very low {column}</source>
   <translation>{first}, {column} 매우 낮음</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, fairly high {column}</source>
   <translation>{first}, {column} 다소 높음</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, fairly low {column}</source>
   <translation>{first}, {column} 다소 낮음</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, higher {column}</source>
   <translation>{first}, {column} 다소 높음</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, lower {column}</source>
   <translation>{first}, {column} 다소 낮음</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, high {column}</source>
   <translation>{first}, {column} 높음</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, low {column}</source>
   <translation>{first}, {column} 낮음</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, late {column}</source>
   <translation>{first}, {column} 늦음</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, early {column}</source>
   <translation>{first}, {column} 빠름</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, {column}: yes</source>
   <translation>{first}, {column}: 예</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first}, {column}: no</source>
   <translation>{first}, {column}: 아니요</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Near the average</source>
   <translation>평균에 가까움</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column} is “{level}”</source>
   <translation>{column} = “{level}”</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column} is not “{level}”</source>
   <translation>{column} ≠ “{level}”</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column} is “{level}” or above</source>
   <translation>{column} ≥ “{level}”</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column} is “{level}” or below</source>
   <translation>{column} ≤ “{level}”</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column} is from “{level}” to “{last}”</source>
   <translation>“{level}” ≤ {column} ≤ “{last}”</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{first} and {second}</source>
   <translation>{first} 그리고 {second}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No short rule sets this cluster apart.</source>
   <translation>이 군집을 구별하는 짧은 규칙이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Right for {accuracy:.1%} of all rows. It finds {recall:.1%} of this cluster, and {precision:.1%} of the rows it picks belong.</source>
   <translation>전체 행의 {accuracy:.1%}를 맞힙니다. 이 군집의 {recall:.1%}를 찾아내며, 골라낸 행의 {precision:.1%}가 이 군집에 속합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The percentages in “{column}” were put on the clustered file's scale.</source>
   <translation>“{column}” 열의 백분율을 군집화한 파일의 척도에 맞췄습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column} (log scale)</source>
   <translation>{column} (로그)</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Writing “{name}”</source>
   <translation>“{name}” 저장 중</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Cannot write “{name}”: {reason}. Any earlier file of that name is unchanged.</source>
   <translation>“{name}” 파일을 저장할 수 없습니다: {reason}. 같은 이름의 기존 파일은 바뀌지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Canceled. No file was changed.</source>
   <translation>취소했습니다. 바뀐 파일은 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>It was too late to cancel the first file, which was written. Those after it were not.</source>
   <translation>첫 번째 파일은 취소하기에 너무 늦어 기록되었습니다. 그 뒤의 파일은 기록되지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>it is not an ordinary file</source>
   <translation>일반 파일이 아닙니다</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is where the data came from. Choose another name.</source>
   <translation>“{name}” 파일은 데이터의 원본입니다. 다른 이름을 선택하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Cannot tell what to write to “{name}”. End its name with one of {endings}.</source>
   <translation>“{name}” 파일을 어떤 형식으로 저장할지 알 수 없습니다. 이름 끝에 {endings} 중 하나를 붙이세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is damaged, or it is not a Centroid Lab project.</source>
   <translation>“{name}” 파일은 손상되었거나 Centroid Lab 프로젝트가 아닙니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is damaged, or it is not a Centroid Lab project: “{part}” is missing or wrong.</source>
   <translation>“{name}” 파일은 손상되었거나 Centroid Lab 프로젝트가 아닙니다. “{part}” 부분이 없거나 잘못되었습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” was saved by a newer Centroid Lab, in format {version}. This one reads formats up to {known}. Update Centroid Lab to open it.</source>
   <translation>“{name}” 파일은 더 새로운 Centroid Lab에서 {version}번 형식으로 저장되었습니다. 이 버전은 {known}번 형식까지 읽습니다. 파일을 열려면 Centroid Lab을 업데이트하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” uses the method “{method}”, which this Centroid Lab does not have. Update Centroid Lab to open it.</source>
   <translation>“{name}”은(는) 이 Centroid Lab에 없는 방법 “{method}”을(를) 사용합니다. 열려면 Centroid Lab을 업데이트하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” holds more than the limit of {limit:,} MB for a project.</source>
   <translation>“{name}” 파일의 내용이 프로젝트 한도({limit:,} MB)를 넘습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” was changed by another window or program since this window last opened or saved it.</source>
   <translation>“{name}”은(는) 이 창에서 마지막으로 열거나 저장한 뒤 다른 창이나 프로그램에서 변경되었습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Your work was not saved. {reason}</source>
   <translation>작업이 저장되지 않았습니다. {reason}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” holds names, pins or edited data that replacing it would lose. Choose another name, or add --force.</source>
   <translation>“{name}”에는 바꾸면 사라질 이름, 고정한 실행 또는 편집한 데이터가 있습니다. 다른 이름을 고르거나 --force를 추가하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A saved run did not match the project’s data and was not used. What is shown was computed from the data.</source>
   <translation>저장된 실행이 프로젝트의 데이터와 맞지 않아 사용하지 않았습니다. 표시된 결과는 데이터에서 새로 계산한 것입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>--log names “{column}”, which is not a clustered column of amounts.</source>
   <translation>--log 옵션에 지정한 “{column}” 열은 군집화하는 수치 열이 아닙니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The table has {rows:,} rows, and a sheet holds {limit:,} below its header. Export as CSV.</source>
   <translation>표는 {rows:,}개 행인데 시트에는 머리글 아래에 {limit:,}개 행까지만 들어갑니다. CSV로 내보내세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The export has {columns:,} columns, and a sheet holds {limit:,}. Export as CSV.</source>
   <translation>내보낼 열은 {columns:,}개인데 시트에는 {limit:,}개까지만 들어갑니다. CSV로 내보내세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has a cell of more than {limit:,} characters, which is all that a sheet’s cell holds. Export as CSV.</source>
   <translation>“{column}” 열에 시트의 셀 한도인 {limit:,}자를 넘는 셀이 있습니다. CSV로 내보내세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>cluster</source>
   <translation>군집</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>cluster name</source>
   <translation>군집 이름</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>distance</source>
   <translation>거리</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>distance to {number}</source>
   <translation>중심 {number}까지의 거리</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>filled cells</source>
   <translation>채운 셀</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>outlier</source>
   <translation>이상치</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column} (not clustered)</source>
   <translation>{column}(군집화 안 함)</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>yes</source>
   <translation>예</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>size</source>
   <translation>크기</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>share</source>
   <translation>비율</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>what sets it apart</source>
   <translation>구별되는 특징</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>rule</source>
   <translation>규칙</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>rule’s accuracy</source>
   <translation>규칙의 정확도</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>rule’s precision</source>
   <translation>규칙의 정밀도</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>rule’s recall</source>
   <translation>규칙의 재현율</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>stability</source>
   <translation>안정성</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>verdict</source>
   <translation>판정</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>setting</source>
   <translation>설정</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Profiles</source>
   <translation>프로필</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Settings</source>
   <translation>설정</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>All clustered rows</source>
   <translation>군집화한 모든 행</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Missing-value code</source>
   <translation>결측값 코드</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Rows clustered</source>
   <translation>군집화한 행</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Clustered column</source>
   <translation>군집화한 열</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Iterations taken</source>
   <translation>실제 반복 횟수</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Note</source>
   <translation>참고</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Made with</source>
   <translation>작성 도구</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{column} (by its logarithm)</source>
   <translation>{column}(로그 변환)</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Placed by hand, then improved</source>
   <translation>직접 배치 후 개선</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Replayed from the Starts tab</source>
   <translation>초기값 탭에서 다시 재생</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Found while choosing k</source>
   <translation>k 선택 중에 찾음</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Checking the script’s steps</source>
   <translation>스크립트의 단계를 확인하는 중</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Labeling the rows</source>
   <translation>행에 레이블을 붙이는 중</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is not a project. Make one with cluster --out NAME.centroid.</source>
   <translation>“{name}” 파일은 프로젝트가 아닙니다. cluster --out NAME.centroid 명령으로 프로젝트를 만드세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” lacks the clustered {count:column|columns} {columns}. Its columns are: {known}.</source>
   <translation>“{name}”에 군집화에 쓴 {columns} 열이 없습니다. 있는 열: {known}.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” of “{name}” holds cells such as “{cell}”, and none of the kind that was clustered.</source>
   <translation>“{name}”의 “{column}” 열에는 “{cell}” 같은 셀만 있고 군집화에 쓴 종류의 값은 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has {count:,} {count:cell|cells} that cannot be read and {count:counts|count} as missing: “{cell}” in row {row:,}{count:| is the first}.</source>
   <translation>“{column}” 열에서 읽을 수 없는 셀 {count:,}개를 결측값으로 처리합니다. 첫 셀은 {row:,}행의 “{cell}”입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has {count:,} {count:cell|cells} that {count:matches|match} no clustered category, such as “{cell}”.</source>
   <translation>“{column}” 열에 군집화에 쓴 어느 범주와도 맞지 않는 셀이 {count:,}개 있습니다(예: “{cell}”).</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Column “{column}” has {count:,} {count:value|values} with no logarithm, taken as the least that was clustered.</source>
   <translation>“{column}” 열에서 로그 변환할 수 없는 값 {count:,}개를 군집화에 쓴 최솟값으로 처리했습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” cannot be read as a lesson: {reason}</source>
   <translation>“{name}” 파일을 레슨으로 읽을 수 없습니다: {reason}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}” is not a lesson: it is larger than {limit:,} bytes.</source>
   <translation>“{name}” 파일은 {limit:,}바이트보다 커서 레슨으로 볼 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}”, key “{key}”: {reason}</source>
   <translation>“{name}”, “{key}” 키: {reason}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{name}”, step {step}, key “{key}”: {reason}</source>
   <translation>“{name}”, {step}단계, “{key}” 키: {reason}</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There is no such key. The keys here are {known}.</source>
   <translation>그런 키는 없습니다. 여기에 쓸 수 있는 키는 {known}입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>This key is needed.</source>
   <translation>이 키는 필수입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>This key goes with “{other}”.</source>
   <translation>이 키는 “{other}” 키와 함께 써야 합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give a text in quotes, of 1 to {limit:,} characters.</source>
   <translation>1자 이상 {limit:,}자 이하의 텍스트를 따옴표로 묶어 쓰세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give a whole number, {low} or more.</source>
   <translation>{low} 이상의 정수를 쓰세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give a number, 0 or more.</source>
   <translation>0 이상의 숫자를 쓰세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Write true, or leave the key out.</source>
   <translation>true라고 쓰거나 키를 빼세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Choose one of {choices}.</source>
   <translation>{choices} 중 하나를 선택하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give a number of half-steps, or “end”.</source>
   <translation>반 단계의 수 또는 “end”를 쓰세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give a list of different column names, each in quotes.</source>
   <translation>서로 다른 열 이름을 각각 따옴표로 묶어 목록으로 쓰세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give a list of numbers, such as [1, 2].</source>
   <translation>[1, 2]처럼 숫자 목록을 쓰세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give lists of numbers that are equally long, such as [[1, 2], [3, 4]].</source>
   <translation>[[1, 2], [3, 4]]처럼 길이가 같은 숫자 목록들을 쓰세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give keys and their values, such as k = 3, between curly brackets.</source>
   <translation>k = 3처럼 키와 값을 중괄호 안에 쓰세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Begin each step with a line [[step]].</source>
   <translation>각 단계는 [[step]] 줄로 시작하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give exactly one of gallery, rows and file.</source>
   <translation>gallery, rows, file 중 하나만 지정하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give {count} {count:value|values}, one for each column.</source>
   <translation>열마다 하나씩 값 {count}개를 쓰세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Give the name of a file in the lesson's own folder.</source>
   <translation>레슨과 같은 폴더에 있는 파일의 이름을 쓰세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The data has no column “{column}” that can be used here.</source>
   <translation>데이터에 여기서 쓸 수 있는 “{column}” 열이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There is no cluster {cluster}, as k is {k}.</source>
   <translation>k가 {k}이므로 {cluster}번 군집은 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>“{field}” is not a live value with a format that suits it.</source>
   <translation>“{field}” 항목은 알맞은 서식을 갖춘 실시간 값이 아닙니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A curly bracket is not closed. Write it twice to show it.</source>
   <translation>중괄호가 닫히지 않았습니다. 중괄호를 표시하려면 두 번 쓰세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>This table is for k-means on up to {rows} rows, with k up to {k}.</source>
   <translation>이 표는 행이 {rows}개 이하이고 k가 {k} 이하인 k-평균에만 쓸 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Preparing the lesson</source>
   <translation>레슨을 준비하는 중</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The radius ε is {eps:.3g}, from the distances between rows.</source>
   <translation>행 사이의 거리로 정한 반지름 ε은 {eps:.3g}입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A core row has at least {count:,} {count:row|rows} within ε.</source>
   <translation>핵심 행은 ε 안에 행이 {count:,}개 이상 있습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No radius splits the rows into clear groups.</source>
   <translation>어떤 반지름으로도 행이 뚜렷한 그룹으로 나뉘지 않습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>No row has {count:,} rows within ε = {eps:.3g}, so all are noise. Try a larger ε, or fewer min. samples.</source>
   <translation>ε = {eps:.3g} 안에 {count:,}개 행이 있는 행이 없어 모두 잡음입니다. ε을 키우거나 최소 표본 수를 줄여 보세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>These settings give {count:,} clusters, and the limit is {limit:,}. Try a larger ε, or more min. samples.</source>
   <translation>이 설정에서는 군집이 {count:,}개가 되지만 한도는 {limit:,}개입니다. ε을 키우거나 최소 표본 수를 늘려 보세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Row {row:,} is not among the clustered rows, so it cannot be the start.</source>
   <translation>{row:,}행은 군집화 대상이 아니므로 시작점이 될 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Choosing the radius ε</source>
   <translation>반지름 ε 선택 중</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Counting each row's neighbors</source>
   <translation>각 행의 이웃을 세는 중</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Growing the clusters</source>
   <translation>군집을 넓히는 중</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The minimum cluster size is {count:,}, from the number of rows.</source>
   <translation>최소 군집 크기는 행 수에 따라 {count:,}입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Density is measured over {count:,} {count:row|rows} (min. samples).</source>
   <translation>밀도는 {count:,}개 행으로 잽니다(최소 샘플 수).</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Min. samples is lowered to {count:,}, the number of rows.</source>
   <translation>최소 샘플 수를 행 수인 {count:,}(으)로 낮췄습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A cluster needs at least 2 rows, so the minimum size is 2.</source>
   <translation>군집에는 행이 2개 이상 필요하므로 최소 크기는 2입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Some rows are equal, so distances under {step:.3g}, the step between values, count as that step.</source>
   <translation>같은 행이 있으므로 값의 간격인 {step:.3g}보다 짧은 거리는 그 간격으로 계산합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The rows form one group: no split is clearer than chance would give.</source>
   <translation>행들이 하나의 그룹을 이룹니다. 우연히 생기는 것보다 뚜렷한 분할이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The rows form one group, which never splits into two of {count:,} or more. Leave the minimum size automatic to allow a single cluster.</source>
   <translation>행들이 하나의 그룹을 이루며, {count:,}개 이상인 두 그룹으로 나뉘지 않습니다. 군집 하나를 허용하려면 최소 크기를 자동으로 두세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The rows fall into more than {limit:,} groups. Raise the minimum cluster size.</source>
   <translation>행이 {limit:,}개가 넘는 그룹으로 나뉩니다. 최소 군집 크기를 높이세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Merging the clusters</source>
   <translation>군집을 병합하는 중</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There are more than {limit:,} distinct rows, so the tree is built on {count:,} representatives. Every other row goes with the nearest of them.</source>
   <translation>서로 다른 행이 {limit:,}개를 넘어 대표 {count:,}개로 트리를 만듭니다. 나머지 행은 가장 가까운 대표를 따릅니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The next merge has the same height as the last one, so other clusters would fit k = {k:,} equally well.</source>
   <translation>다음 병합의 높이가 직전 병합과 같아서 k = {k:,}에 똑같이 알맞은 다른 군집도 있습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The Gower distance compares the table's own cells, each column by its range.</source>
   <translation>Gower 거리는 표의 원래 셀을 각 열의 범위를 기준으로 비교합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>It skips missing cells and uses no filled value. Only complete rows can be medoids.</source>
   <translation>결측 셀은 건너뛰며 채운 값은 쓰지 않습니다. 결측이 없는 행만 메도이드가 될 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>It skips missing cells and uses no filled value. Too few rows are complete, so a medoid may lack {count:,} {count:cell|cells}.</source>
   <translation>결측 셀은 건너뛰며 채운 값은 쓰지 않습니다. 결측이 없는 행이 너무 적어 메도이드에 결측 셀이 {count:,}개 있을 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Above {limit:,} rows, the medoids are sought in samples, so not every swap is tried. The cost counts all rows.</source>
   <translation>{limit:,}행을 넘으면 표본에서 메도이드를 찾으므로 모든 교환을 시도하지는 않습니다. 비용은 모든 행으로 계산합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Trying swaps</source>
   <translation>교환을 시도하는 중</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>BIC chose k = {k}, of 1 to {most}.</source>
   <translation>BIC가 1~{most} 중에서 k = {k}을(를) 골랐습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>BIC chose full covariances.</source>
   <translation>BIC가 완전 공분산을 골랐습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>BIC chose a tied covariance.</source>
   <translation>BIC가 공통 공분산을 골랐습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>BIC chose diagonal covariances.</source>
   <translation>BIC가 대각 공분산을 골랐습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>BIC chose spherical covariances.</source>
   <translation>BIC가 구형 공분산을 골랐습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The mixtures were compared on a sample of {rows:,} rows.</source>
   <translation>혼합 모형은 표본 {rows:,}개 행으로 비교했습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Columns that follow exactly from the others add nothing, and are not modeled: {columns}.</source>
   <translation>다른 열로 완전히 정해지는 열은 정보를 더하지 않으므로 모형에 넣지 않습니다: {columns}.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A cluster would have collapsed onto a few values, so it was kept at a minimum width.</source>
   <translation>군집이 몇 개의 값으로 찌그러지려 해서 최소 폭을 유지했습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>{k:,} full covariances of {columns:,} columns need too much memory. Use fewer columns, or diagonal covariances (--covariance diag).</source>
   <translation>{columns:,}개 열의 완전 공분산 {k:,}개는 메모리가 너무 많이 필요합니다. 열을 줄이거나 대각 공분산(--covariance diag)을 사용하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Trying mixtures with k = {k}</source>
   <translation>k = {k}인 혼합 모형을 시도하는 중</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>All rows are the same, so there is no graph to build.</source>
   <translation>모든 행이 같아서 그래프를 만들 수 없습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Spectral clustering makes at most {limit} clusters.</source>
   <translation>스펙트럼 군집화로는 군집을 {limit}개까지 만들 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>An RBF graph of {rows:,} rows would take {size:,.1f} GB, and the limit is {limit:,} rows. Use the automatic graph (--affinity auto), which has no limit.</source>
   <translation>{rows:,}개 행의 RBF 그래프에는 {size:,.1f} GB가 필요하며, 한도는 {limit:,}개 행입니다. 한도가 없는 자동 그래프(--affinity auto)를 사용하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>A graph of {count} nearest neighbors takes at most {limit:,} rows. Use the automatic graph (--affinity auto), which has no limit.</source>
   <translation>최근접 이웃 {count}개의 그래프는 {limit:,}개 행까지만 만들 수 있습니다. 한도가 없는 자동 그래프(--affinity auto)를 사용하세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The eigenvectors of this graph did not settle. Try the automatic graph.</source>
   <translation>이 그래프의 고유벡터가 수렴하지 않았습니다. 자동 그래프를 사용해 보세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The automatic graph links each row to its {count} nearest.</source>
   <translation>자동 그래프는 각 행을 가장 가까운 {count}개 행과 연결합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The values come in steps, so the automatic graph links all pairs of rows.</source>
   <translation>값이 단계적이어서 자동 그래프는 모든 행 쌍을 연결합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Gamma is {gamma:.3g}, from the distances between neighbors.</source>
   <translation>이웃 간 거리로 정한 감마는 {gamma:.3g}입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>There are only {count} rows, so each is linked to all.</source>
   <translation>행이 {count}개뿐이어서 모든 행을 서로 연결합니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>It is built on a sample of {count:,} rows, and the others follow those near them.</source>
   <translation>그래프는 표본 {count:,}개 행으로 만들고, 나머지 행은 가까운 행들을 따릅니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Equal rows share a node, which leaves {count:,}.</source>
   <translation>같은 행은 노드 하나를 함께 쓰므로 {count:,}개가 남습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>It falls into {count:,} pieces, so the nearest were joined.</source>
   <translation>그래프가 {count:,}조각으로 나뉘어 가까운 조각끼리 이었습니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>The graph falls into {count:,} pieces, more than k, so their grouping is arbitrary.</source>
   <translation>그래프가 k보다 많은 {count:,}조각으로 나뉘므로 조각은 임의로 묶입니다.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Silhouette favors round clusters, so it can score a right spectral result below a wrong k-means one. Do not rank methods by it.</source>
   <translation>실루엣은 둥근 군집에 유리하므로 올바른 스펙트럼 결과가 잘못된 k-평균 결과보다 낮게 나올 수 있습니다. 실루엣으로 방법의 우열을 가리지 마세요.</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Linking the neighbors</source>
   <translation>이웃을 연결하는 중</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Trying graph {number} of {count}</source>
   <translation>그래프 {number}/{count} 시도 중</translation>
  </message>
  <message>
   <location filename="../../core/base/templates" />
   <source>Finding the eigenvectors</source>
   <translation>고유벡터를 계산하는 중</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Lloyd by hand</source>
   <translation>손으로 푸는 로이드 알고리즘</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>k-means sorts points into k clusters, each around a center. Here are {rows} points, and k is {k}. It needs a first guess at the centers.</source>
   <translation>k-평균은 점들을 각각의 중심 주위에 모인 k개의 군집으로 나눕니다. 여기에는 점이 {rows}개 있고 k는 {k}입니다. 먼저 중심의 위치를 추측해야 합니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>In the table under **Start**, type 11 and 7 for center 1, then 3 and 9 for center 2.</source>
   <translation>**시작** 아래의 표에서 중심 1에 11과 7을, 중심 2에 3과 9를 입력하세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The centers are at {center_1} and {center_2}. It is a poor guess, but it will do.</source>
   <translation>중심은 {center_1} 및 {center_2}에 있습니다. 좋은 추측은 아니지만 괜찮습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>These are the squared distances from each point to each center. The smaller is in bold.</source>
   <translation>각 점에서 각 중심까지 거리의 제곱입니다. 더 작은 쪽을 굵게 표시했습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Press **Assign points**.</source>
   <translation>**점 할당**을 누르세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Each point joined its nearest center. The bold numbers add up to the **inertia**, {inertia}.</source>
   <translation>각 점이 가장 가까운 중심에 할당되었습니다. 굵은 숫자를 모두 더한 것이 **관성**이며, 그 값은 {inertia}입니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Now each center moves to the mean of its points.</source>
   <translation>이제 각 중심이 소속된 점들의 평균으로 이동합니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Press **Move centers**.</source>
   <translation>**중심 이동**을 누르세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The centers moved to {center_1} and {center_2}. The inertia fell to {inertia}.</source>
   <translation>중심이 {center_1} 및 {center_2} 위치로 이동했습니다. 관성은 {inertia}까지 줄었습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The centers moved, so the distances changed. Which points are now nearer the other center?</source>
   <translation>중심이 움직였으니 거리도 달라졌습니다. 이제 다른 중심에 더 가까워진 점은 어느 것일까요?</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>{changed} {changed:point|points} changed cluster, and the inertia fell to {inertia}.</source>
   <translation>점 {changed}개의 군집이 바뀌었고 관성은 {inertia}까지 줄었습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The clusters changed, so their means did too.</source>
   <translation>군집이 바뀌었으니 평균도 달라졌습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The centers are at {center_1} and {center_2}, and the inertia is {inertia}. Neither move can ever raise it.</source>
   <translation>중심은 {center_1} 및 {center_2}에 있고 관성은 {inertia}입니다. 할당과 이동 어느 쪽도 관성을 높이지 않습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Assign, move, repeat: that is Lloyd's algorithm.</source>
   <translation>할당하고, 이동하고, 반복합니다. 이것이 로이드 알고리즘입니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Press **Assign points** once more.</source>
   <translation>**점 할당**을 한 번 더 누르세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>No point changed cluster, so the run has **converged**, after {iterations} iterations.</source>
   <translation>군집이 바뀐 점이 없으므로 {iterations}회 반복 만에 **수렴**했습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The same method works with any number of columns. These points have a third.</source>
   <translation>열이 몇 개이든 방법은 같습니다. 이 점들에는 세 번째 열이 있습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Tick z under **Columns**, then choose **3-D** above the canvas.</source>
   <translation>**열**에서 z를 선택한 다음 캔버스 위쪽의 **3-D**를 선택하세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Drag the canvas to turn it.</source>
   <translation>캔버스를 드래그하여 돌려 보세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Each distance gains a third square. Look at (2, 3, 3): it is a tie.</source>
   <translation>거리마다 세 번째 제곱 항이 더해집니다. 점 (2, 3, 3)을 보세요. 두 거리가 같습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>A tie goes to the center with the lower number. The inertia is {inertia}.</source>
   <translation>거리가 같으면 번호가 작은 중심에 할당합니다. 관성은 {inertia}입니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Each mean gains a third coordinate. Nothing else is new.</source>
   <translation>평균마다 세 번째 좌표가 생깁니다. 그 밖에는 달라지는 것이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>Press **Play**.</source>
   <translation>**재생**을 누르세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/1-lloyd-by-hand.toml" />
   <source>The centers end at {center_1} and {center_2}, with inertia {inertia}. These are the same two groups as before.</source>
   <translation>중심은 {center_1} 및 {center_2}에서 멈추고 관성은 {inertia}입니다. 앞에서와 똑같은 두 그룹입니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>The start matters</source>
   <translation>초기값의 중요성</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>k-means improves on a first guess. Does the guess decide where it ends? Try two overlapping discs.</source>
   <translation>k-평균은 처음의 추측을 고쳐 나갑니다. 그 추측이 결과를 좌우할까요? 겹친 원판 두 개로 알아봅시다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Click anywhere to place two centers, then press **Play**.</source>
   <translation>아무 곳이나 클릭하여 중심 두 개를 배치한 다음 **재생**을 누르세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Each disc got a center, and the inertia is {inertia}.</source>
   <translation>원판마다 중심이 하나씩 자리 잡았고 관성은 {inertia}입니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Perhaps that was luck. Let the computer try many starts.</source>
   <translation>운이 좋았을지도 모릅니다. 컴퓨터로 여러 초기값을 시도해 봅시다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Open the **Starts** tab and press **Try 200 starts**.</source>
   <translation>**초기값** 탭을 열고 **초기값 200개 시도**를 누르세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>{starts} starts ended in {outcomes} {outcomes:way|ways}. On these discs, the start does not matter.</source>
   <translation>초기값 {starts}개에서 {outcomes}가지 결과가 나왔습니다. 이 원판에서는 초기값이 중요하지 않습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>This cloud has no groups at all.</source>
   <translation>이 점구름에는 그룹이 전혀 없습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Click two centers side by side, near (0.25, 0.5) and (0.75, 0.5). Then press **Play**.</source>
   <translation>(0.25, 0.5)와 (0.75, 0.5) 근처를 클릭하여 중심 두 개를 좌우로 배치한 다음 **재생**을 누르세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>The cloud was cut into left and right, with inertia {inertia}.</source>
   <translation>점구름이 왼쪽과 오른쪽으로 나뉘었고 관성은 {inertia}입니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Now the same cloud, from another start.</source>
   <translation>이번에는 같은 점구름을 다른 초기값으로 나눠 봅시다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Click one center above the other, near (0.5, 0.75) and (0.5, 0.25). Then press **Play**.</source>
   <translation>(0.5, 0.75)와 (0.5, 0.25) 근처를 클릭하여 중심 두 개를 위아래로 배치한 다음 **재생**을 누르세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Now it is top and bottom, with inertia {inertia}. The start made these clusters, and not the data.</source>
   <translation>이번에는 위와 아래로 나뉘었고 관성은 {inertia}입니다. 이 군집을 만든 것은 데이터가 아니라 초기값입니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Here are three clear groups.</source>
   <translation>여기에는 뚜렷한 그룹이 세 개 있습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Click one center in each group, then press **Play**.</source>
   <translation>그룹마다 한 번씩 클릭하여 중심을 배치한 다음 **재생**을 누르세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Each group has its own center. The inertia is {inertia}.</source>
   <translation>그룹마다 중심이 하나씩 있습니다. 관성은 {inertia}입니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Even clear groups can be missed.</source>
   <translation>뚜렷한 그룹도 놓칠 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Click two centers in the top right group, and one halfway between the other two groups. Then press **Play**.</source>
   <translation>오른쪽 위 그룹에 중심 두 개를, 나머지 두 그룹의 한가운데에 하나를 배치한 다음 **재생**을 누르세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>The run is stuck at inertia {inertia}, with one group split and two merged. This is a **local minimum**.</source>
   <translation>한 그룹은 쪼개지고 두 그룹은 합쳐진 채 관성 {inertia}에서 멈춰 버렸습니다. 이것이 **지역 최솟값**입니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>The start map tries center 1 at every spot, and holds the other two.</source>
   <translation>초기값 지도는 다른 두 중심을 고정하고 중심 1을 모든 위치에 놓아 봅니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Open the **Starts** tab, and change **Many starts** to **Start map**.</source>
   <translation>**초기값** 탭을 열고 **여러 초기값**을 **초기값 지도**로 바꾸세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>There are {map_outcomes} outcomes, each in its own color. The palest has the lowest inertia.</source>
   <translation>{map_outcomes}가지 결과가 서로 다른 색으로 표시됩니다. 가장 옅은 색의 관성이 가장 낮습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Find a start that escapes.</source>
   <translation>여기서 벗어나는 초기값을 찾아봅시다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>Click in the palest part of the map.</source>
   <translation>지도에서 가장 옅은 부분을 클릭하세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/2-the-start-matters.toml" />
   <source>The inertia is back to {inertia}. So never trust one start. When you place no centers, Centroid Lab searches beyond it for you.</source>
   <translation>관성이 다시 {inertia}까지 내려갔습니다. 그러니 초기값 하나만 믿어서는 안 됩니다. 중심을 배치하지 않으면 Centroid Lab이 알아서 더 넓게 탐색합니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Iris: real measurements</source>
   <translation>붓꽃: 실제 측정값</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>These are {rows} iris flowers, with four measurements each. There are three species, but k-means is not told which is which.</source>
   <translation>붓꽃 {rows}송이를 네 가지씩 측정한 데이터입니다. 품종은 세 가지이지만 k-평균에는 어느 꽃이 어느 품종인지 알려 주지 않습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Set **Clusters, k** to 3, then press **Play**.</source>
   <translation>**군집 수 k**를 3으로 설정한 다음 **재생**을 누르세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>The clusters hold {size_1}, {size_2} and {size_3} flowers. The inertia, {inertia}, is the sum of their squared distances to their centers.</source>
   <translation>각 군집에는 꽃이 {size_1}송이, {size_2}송이, {size_3}송이 있습니다. 관성은 각 꽃에서 중심까지 거리의 제곱합으로, {inertia}입니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>A center is its cluster's average flower. Cluster 1's is {center_1}, in cm.</source>
   <translation>중심은 그 군집의 평균적인 꽃입니다. 군집 1의 중심은 cm 단위로 {center_1}입니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>In the **Clusters** tab, click the name of cluster 2.</source>
   <translation>**군집** 탭에서 군집 2의 이름을 클릭하세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Its center is {center_2}. The last two numbers are the petal's length and width: these petals are tiny.</source>
   <translation>중심은 {center_2}입니다. 마지막 두 숫자는 꽃잎의 길이와 너비인데, 꽃잎이 아주 작습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>So far you have seen only two of the four columns. PCA finds the flat view that shows the most spread.</source>
   <translation>지금까지는 네 열 중 두 열만 보았습니다. PCA는 데이터가 가장 넓게 퍼져 보이는 평면을 찾습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Choose **PCA** above the canvas.</source>
   <translation>캔버스 위쪽의 **PCA**를 선택하세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>This view shows {pca_share:.0%} of the variance. One cluster lies far from the others, and two touch.</source>
   <translation>이 보기는 분산의 {pca_share:.0%}를 보여 줍니다. 한 군집은 멀리 떨어져 있고 두 군집은 맞닿아 있습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Did k-means find the species?</source>
   <translation>k-평균이 품종을 찾아냈을까요?</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Open the **Classes** tab.</source>
   <translation>**클래스** 탭을 여세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Mostly. Setosa is exact, but {strays} flowers of the other two are mixed up. The adjusted Rand index is {ari:.2f}, where 1 is a perfect match.</source>
   <translation>대체로 찾았습니다. setosa는 정확하지만 다른 두 품종은 {strays}송이가 뒤섞였습니다. 조정 랜드 지수는 {ari:.2f}입니다(1이면 완전히 일치).</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>You find a new flower. Which cluster is it in?</source>
   <translation>새 꽃을 발견했습니다. 어느 군집에 속할까요?</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Choose the **New row** tool, and click anywhere on the canvas.</source>
   <translation>**새 행** 도구를 선택하고 캔버스의 아무 곳이나 클릭하세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>A flower of {new_row} joins cluster {new_row_cluster}, whose center is nearest. No center moved.</source>
   <translation>측정값이 {new_row}인 꽃은 중심이 가장 가까운 {new_row_cluster}번 군집에 속합니다. 중심은 움직이지 않았습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>A flower's silhouette is near 1 if its own cluster is much closer than the next, and near 0 on a border.</source>
   <translation>꽃의 실루엣은 자기 군집이 그다음 군집보다 훨씬 가까우면 1에 가깝고, 경계에 있으면 0에 가깝습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Open the **Silhouette** tab.</source>
   <translation>**실루엣** 탭을 여세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>The mean is {silhouette:.3f}. The two clusters that touch have the shorter bars.</source>
   <translation>평균은 {silhouette:.3f}입니다. 맞닿아 있는 두 군집의 막대가 더 짧습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>What if those two were one cluster?</source>
   <translation>그 둘이 하나의 군집이라면 어떨까요?</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>Set **Clusters, k** to 2.</source>
   <translation>**군집 수 k**를 2로 설정하세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/3-iris.toml" />
   <source>The silhouette rises to {silhouette:.3f}. It rewards gaps, and iris has only one wide gap. So it prefers 2, though there are three species.</source>
   <translation>실루엣이 {silhouette:.3f}까지 올라갑니다. 실루엣은 간격이 넓을수록 높은데, 붓꽃에는 넓은 간격이 하나뿐입니다. 그래서 품종이 셋인데도 2를 더 좋게 평가합니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>The elbow: choosing k</source>
   <translation>엘보: k 선택하기</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>How many clusters are there? Watch the inertia as k grows. These {rows} points are standardized: each column has variance 1.</source>
   <translation>군집은 몇 개일까요? k가 커질 때 관성이 어떻게 변하는지 봅시다. 이 {rows}개의 점은 표준화되어 각 열의 분산이 1입니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>With k at 1, press **Play**.</source>
   <translation>k가 1인 상태에서 **재생**을 누르세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>With one center the inertia is {inertia}: the number of points times the number of columns.</source>
   <translation>중심이 하나일 때 관성은 {inertia}입니다. 점의 개수에 열의 개수를 곱한 값입니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Add a second center.</source>
   <translation>두 번째 중심을 추가해 봅시다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>The inertia fell to {inertia}. Two groups still share a center.</source>
   <translation>관성이 {inertia}까지 줄었습니다. 아직 두 그룹이 중심 하나를 함께 씁니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Add a third.</source>
   <translation>세 번째 중심도 추가해 봅시다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Set **Clusters, k** to 3.</source>
   <translation>**군집 수 k**를 3으로 설정하세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Another large fall, to {inertia}. Each group has its own center.</source>
   <translation>이번에도 {inertia}까지 크게 줄었습니다. 그룹마다 중심이 하나씩 있습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>More centers always lower the best inertia, so the lowest is not the answer.</source>
   <translation>중심이 많을수록 최적의 관성은 항상 낮아지므로 가장 낮은 값이 답은 아닙니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Set **Clusters, k** to 4.</source>
   <translation>**군집 수 k**를 4로 설정하세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>It fell only a little, to {inertia}. The new center just split a group.</source>
   <translation>{inertia}까지 조금만 줄었습니다. 새 중심은 그룹 하나를 쪼갰을 뿐입니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Now see every k at once.</source>
   <translation>이제 모든 k를 한눈에 봅시다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Open the **Choose k** tab.</source>
   <translation>**k 선택** 탭을 여세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>The curve falls steeply to {inertia_at_3:.1f}, then flattens. That bend at k = {suggested_k} is the **elbow**.</source>
   <translation>곡선이 {inertia_at_3:.1f}까지 가파르게 떨어진 뒤 평평해집니다. k = {suggested_k}에서 꺾이는 이 지점이 **엘보**(팔꿈치)입니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Ask for a second opinion.</source>
   <translation>다른 지표로도 확인해 봅시다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Above the chart, change **Inertia** to **Mean silhouette**.</source>
   <translation>차트 위쪽에서 **관성**을 **평균 실루엣**으로 바꾸세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>It agrees: it peaks at k = {best_silhouette_k}, with {best_silhouette:.3f}.</source>
   <translation>결론이 같습니다. k = {best_silhouette_k}에서 가장 높고 그 값은 {best_silhouette:.3f}입니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>These points are spread evenly, with no groups.</source>
   <translation>이 점들은 그룹 없이 고르게 퍼져 있습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>The curve bends gently, with no sharp elbow. It follows the gray band, where data with no groups lies.</source>
   <translation>곡선이 뚜렷한 엘보 없이 완만하게 휩니다. 그룹이 없는 데이터를 나타내는 회색 띠를 따라갑니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>Every curve has a highest point, even here.</source>
   <translation>어떤 곡선에나 최고점은 있습니다. 여기서도 마찬가지입니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/4-the-elbow.toml" />
   <source>The peak at k = {best_silhouette_k} is only {best_silhouette:.2f}, little above the rest. Sometimes the right answer is that there are no clusters.</source>
   <translation>k = {best_silhouette_k}의 최고점은 {best_silhouette:.2f}에 불과해 나머지와 별 차이가 없습니다. 때로는 군집이 없다는 것이 정답입니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Where k-means fails</source>
   <translation>k-평균이 실패하는 경우</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>You see two moons. Will k-means?</source>
   <translation>우리 눈에는 초승달 두 개가 보입니다. k-평균도 그렇게 볼까요?</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>With k at 2, press **Play**.</source>
   <translation>k가 2인 상태에서 **재생**을 누르세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>No. The border between two k-means clusters is always straight. The adjusted Rand index (ARI) is {ari:.2f}, where 1 is a perfect match with the moons. Crosses mark the misplaced points.</source>
   <translation>아닙니다. k-평균에서 두 군집의 경계는 항상 직선입니다. 조정 랜드 지수(ARI)는 초승달과 완전히 일치할 때 1인데, 여기서는 {ari:.2f}입니다. 잘못 할당된 점에는 ×표가 있습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Perhaps more centers will help.</source>
   <translation>중심을 늘리면 나아질지도 모릅니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Set **Clusters, k** to 12.</source>
   <translation>**군집 수 k**를 12로 설정하세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The pieces follow the moons, but nothing says which belong together. The ARI is {ari:.2f}.</source>
   <translation>조각들이 초승달을 따라 놓이지만 어느 조각끼리 한 그룹인지는 알 수 없습니다. ARI는 {ari:.2f}입니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Does the inertia point to the right k?</source>
   <translation>관성이 알맞은 k를 알려 줄까요?</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>It falls from {inertia_at_2:.0f} at k = 2 to {inertia_at_12:.1f} at k = 12, with no sharp elbow.</source>
   <translation>관성은 k = 2일 때 {inertia_at_2:.0f}에서 k = 12일 때 {inertia_at_12:.1f}까지 뚜렷한 엘보 없이 줄어듭니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>It is misled too, because it expects round clusters. It gives {best_silhouette:.2f} at k = {best_silhouette_k}, but only {silhouette_at_2:.2f} at k = 2.</source>
   <translation>실루엣도 둥근 군집을 가정하므로 잘못 판단합니다. k = {best_silhouette_k}에서는 {best_silhouette:.2f}인데 k = 2에서는 {silhouette_at_2:.2f}에 그칩니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Two circles are harder still, because they have the same mean.</source>
   <translation>동심원 두 개는 평균이 같아서 더 어렵습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Both circles are cut in half. The ARI is {ari:.3f}, no better than chance.</source>
   <translation>두 원이 모두 반으로 잘렸습니다. ARI는 {ari:.3f}이며 우연보다 나을 것이 없습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Try more centers here too.</source>
   <translation>여기서도 중심을 늘려 봅시다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Set **Clusters, k** to 12, then open the **Choose k** tab.</source>
   <translation>**군집 수 k**를 12로 설정한 다음 **k 선택** 탭을 여세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The circles break into arcs. The inertia slides from {inertia_at_2:.0f} at k = 2 to {inertia_at_12:.1f}, again with no sharp elbow.</source>
   <translation>원이 여러 호로 쪼개집니다. 관성은 k = 2일 때 {inertia_at_2:.0f}에서 {inertia_at_12:.1f}까지 이번에도 뚜렷한 엘보 없이 줄어듭니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>It gives {silhouette_at_2:.2f} at k = 2 and {silhouette_at_12:.2f} at k = 12. No k is right, because the method is wrong for this shape.</source>
   <translation>k = 2에서는 {silhouette_at_2:.2f}, k = 12에서는 {silhouette_at_12:.2f}입니다. 방법이 이 모양에 맞지 않으므로 어떤 k도 답이 아닙니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Spectral clustering links similar points into a graph, then cuts where the links are weak. The RBF graph links all pairs, near ones more strongly.</source>
   <translation>스펙트럼 군집화는 비슷한 점을 이어 그래프를 만든 뒤 연결이 약한 곳을 자릅니다. RBF 그래프는 모든 쌍을 잇되 가까울수록 강하게 잇습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Set **Method** to **Spectral**, **Graph** to **RBF** and **Gamma** to 1. Then press **Play**.</source>
   <translation>**방법**을 **스펙트럼**으로, **그래프**를 **RBF**로, **감마**를 1로 설정한 다음 **재생**을 누르세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The ARI is only {ari:.2f}. With gamma 1, strong links reach across the gap.</source>
   <translation>ARI는 {ari:.2f}에 불과합니다. 감마가 1이면 강한 연결이 틈 건너편까지 닿습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The last stage labels the points, by k-means or by rotation. Is that at fault?</source>
   <translation>마지막 단계에서는 k-평균이나 회전으로 점에 레이블을 붙입니다. 이 단계가 문제일까요?</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Set **Labels** to **By rotation**.</source>
   <translation>**레이블**을 **회전**으로 설정하세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The ARI is still {ari:.2f}. No labeling can mend a poor graph.</source>
   <translation>ARI는 여전히 {ari:.2f}입니다. 그래프가 나쁘면 레이블을 어떻게 붙여도 소용없습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Link each point to its 10 nearest neighbors only.</source>
   <translation>각 점을 가장 가까운 이웃 10개하고만 연결해 봅시다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Set **Graph** to **Nearest neighbors**.</source>
   <translation>**그래프**를 **최근접 이웃**으로 설정하세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The ARI is {ari:.2f}. The links run along each moon, and not across the gap.</source>
   <translation>ARI는 {ari:.2f}입니다. 간선이 틈을 건너지 않고 각 초승달을 따라 이어집니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>One of the four combinations is left.</source>
   <translation>네 가지 조합 중 하나가 남았습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Set **Labels** to **By k-means**.</source>
   <translation>**레이블**을 **k-평균 사용**으로 설정하세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The ARI is {ari:.2f} again. The graph decided the result, and the labeling did not.</source>
   <translation>ARI는 이번에도 {ari:.2f}입니다. 결과를 결정한 것은 레이블을 붙이는 방법이 아니라 그래프입니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>Back to the circles. RBF with gamma 1 fails here too, with either labeling.</source>
   <translation>동심원으로 돌아갑시다. 감마가 1인 RBF는 어느 방법으로 레이블을 붙이든 여기서도 실패합니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The ARI is {ari:.3f}. Set **Graph** to **Nearest neighbors**.</source>
   <translation>ARI는 {ari:.3f}입니다. **그래프**를 **최근접 이웃**으로 설정하세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/5-where-k-means-fails.toml" />
   <source>The ARI is {ari:.2f}: each circle is one cluster. Use k-means for round groups, and spectral clustering for connected shapes.</source>
   <translation>ARI는 {ari:.2f}이며 각 원이 하나의 군집이 되었습니다. 둥근 그룹에는 k-평균을, 이어진 모양에는 스펙트럼 군집화를 쓰세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Your own table</source>
   <translation>내 표 분석하기</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Here are {rows} made-up customers of a shop: their age, income, visits in a month, and basket, which is what they spend on a visit.</source>
   <translation>어느 가게의 가상 고객 {rows}명입니다. 나이(age), 소득(income), 월 방문 횟수(visits), 1회 구매액(basket)이 있습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Open the **Table** tab.</source>
   <translation>**표** 탭을 여세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>The id, name and region are not clustered. A few incomes are missing, and the median stands in for them.</source>
   <translation>id, name, region 열은 군집화에 쓰지 않습니다. 소득이 빠진 몇 곳은 중앙값으로 채웁니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Incomes are in tens of thousands, and the other columns in tens. Drawn to one scale, the customers lie on a line. First cluster them as they are.</source>
   <translation>소득은 수만 단위이고 다른 열은 수십 단위입니다. 같은 척도로 그리면 고객이 한 직선 위에 놓입니다. 먼저 이대로 군집화해 봅시다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>The clusters are just bands of {widest_column}. That column has {widest_share:.4%} of the variance, so the others count for nothing.</source>
   <translation>군집이 {widest_column} 열의 구간일 뿐입니다. 이 열이 분산의 {widest_share:.4%}를 차지하므로 다른 열은 아무 영향도 주지 못합니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Standardizing gives every column the same spread, and so an equal say.</source>
   <translation>표준화하면 모든 열의 퍼진 정도가 같아져 영향력도 같아집니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Set **Scaling** to **Standardize**.</source>
   <translation>**스케일링**을 **표준화**로 설정하세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Now each column has {widest_share:.0%} of the variance, and real groups appear. Your own files are scaled automatically when you open them.</source>
   <translation>이제 각 열이 분산의 {widest_share:.0%}씩을 차지하고 실제 그룹이 드러납니다. 직접 여는 파일은 열 때 자동으로 스케일링됩니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Is {k} a good number of clusters?</source>
   <translation>군집 {k}개는 적당한 수일까요?</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Yes: the advice is k = {suggested_k}.</source>
   <translation>그렇습니다. 추천 값은 k = {suggested_k}입니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Who is in each cluster? Its profile gives a simple rule, typical members, and each column against all customers.</source>
   <translation>각 군집에는 어떤 고객이 있을까요? 프로필에서 간단한 규칙과 전형적인 고객을 보고, 각 열을 전체 고객과 비교할 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>In the **Clusters** tab, click the name of cluster 3.</source>
   <translation>**군집** 탭에서 군집 3의 이름을 클릭하세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>These {size_3} customers are older, and seldom visit. Their average age, income, visits and basket are {center_3}.</source>
   <translation>이 고객 {size_3}명은 나이가 많고 방문이 뜸합니다. 나이, 소득, 방문 횟수, 구매액의 평균은 {center_3}입니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>The suggested names only describe columns. Yours can say what a cluster means to you.</source>
   <translation>추천 이름은 열의 특징만 나타냅니다. 직접 이름을 지으면 군집의 의미를 담을 수 있습니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Choose a cluster, press **Rename**, type a name and press Enter.</source>
   <translation>군집을 선택하고 **이름 바꾸기**를 누른 다음, 이름을 입력하고 Enter 키를 누르세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>“{name}” now appears in the table, the figures and the exports.</source>
   <translation>이제 표, 그림, 내보낸 파일에 “{name}” 이름이 표시됩니다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Our next campaign</source>
   <translation>다음 캠페인 대상</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Take the result back to your spreadsheet.</source>
   <translation>결과를 스프레드시트로 가져가 봅시다.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>Press **Export…** and choose where to save.</source>
   <translation>**내보내기…**를 누르고 저장할 위치를 선택하세요.</translation>
  </message>
  <message>
   <location filename="../../resources/lessons/6-your-own-table.toml" />
   <source>The file has every row as it was, with its cluster and that cluster's name. Do the same with a table of your own, from the **File** menu.</source>
   <translation>파일에는 원래의 모든 행과 함께 각 행의 군집과 군집 이름이 들어 있습니다. **파일** 메뉴에서 자신의 표를 열어 똑같이 해 보세요.</translation>
  </message>
 </context>
</TS>