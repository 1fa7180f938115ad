name: přírodopis
rows:
  - [strom*, brouk**, nerost nebo hornina***, šelma**, sladkovodní ryba**]
  - [hlodavec**, kost***, květina*, motýl**, mořský živočich**]
  - [vodní pták***, houba**, dinosaurus**, mládě*, obojživelník***]
  - [plaz**, část rostliny*, zpěvný pták**, kopytník***, bylinka nebo koření**]
  - [dravec**, vnitřní orgán**, měkkýš***, primát**, plemeno psa**]
