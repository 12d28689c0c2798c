# Prints what Godot made of yard.glb, and saves a picture from above.
extends SceneTree

func _initialize():
	var yard = load("res://yard.glb").instance()
	root.add_child(yard)
	var camera = Camera.new()
	camera.set_orthogonal(64, 1, 200)
	camera.environment = Environment.new()
	camera.environment.ambient_light_color = Color.white
	camera.translation = Vector3(64, 100, 32)
	camera.rotation_degrees = Vector3(-90, 0, 0)
	root.add_child(camera)
	for _frame in 5:
		yield(self, "physics_frame")
	yield(VisualServer, "frame_post_draw")
	var picture = root.get_texture().get_data()
	picture.flip_y()
	picture.save_png("res://yard.png")
	var heights = []
	for point in [Vector3(70, 0, 47), Vector3(20, 0, 24), Vector3(47, 0, 24), Vector3(70, 0, 10)]:
		heights.append(root.world.direct_space_state.intersect_ray(point + Vector3.UP * 50, point + Vector3.DOWN * 50).position.y)
	var spawn = yard.find_node("player").global_transform.origin
	var kinds = {}
	count(yard, kinds)
	print("REPORT ", to_json({"heights": heights, "spawn": [spawn.x, spawn.y, spawn.z], "kinds": kinds}))
	quit()

func count(node, kinds):
	kinds[node.get_class()] = kinds.get(node.get_class(), 0) + 1
	for child in node.get_children():
		count(child, kinds)
